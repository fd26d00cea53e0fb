/** The bot's strength. */
export type Level = 'easy' | 'normal' | 'hard';

/** How many turns each level looks ahead, and on what percentage of its turns it plays at random. */
export const LEVELS = {
  easy: { depth: 1, randomPercent: 50 },
  normal: { depth: 2, randomPercent: 15 },
  hard: { depth: 3, randomPercent: 3 },
} as const;

export const LEVEL = { choices: ['easy', 'normal', 'hard'], default: 'normal' } as const;
