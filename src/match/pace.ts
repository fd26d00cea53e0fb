/** How a game is paced. The front end keeps the timers. */
export const PACE = {
  /** Shown one after another before each game. */
  countdown: [3, 2, 1],
  countMs: 1000,
  /** The bot's pause before its turn. */
  botPauseMs: 600,
  /** From one hop of a chain to the next. */
  hopMs: 350,
} as const;
