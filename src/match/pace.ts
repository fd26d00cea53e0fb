/** How a game is paced. A controller follows it, and so can your own timers. */
export const PACE: {
  /** Shown one after another before each game. */
  readonly countdown: readonly number[];
  /** How long each of those is shown. */
  readonly countMs: number;
  /** The bot's pause before its turn. */
  readonly botPauseMs: number;
  /** From one hop of a chain to the next. */
  readonly hopMs: number;
} = { countdown: [3, 2, 1], countMs: 1000, botPauseMs: 600, hopMs: 350 };
