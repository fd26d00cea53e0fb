// The registry of games, used by `options` and `cli`. A game's own entry points must not import it, or they would
// bundle both games.

import { METADATA as hourglassMetadata } from './hourglass/metadata';
import type { BotOpponent, MatchOptions as HourglassOptions } from './hourglass/options';
import type { GameMetadata } from './metadata';
import { METADATA as yoteMetadata } from './yote/metadata';
import type { MatchOptions as YoteOptions } from './yote/options';

/** Identifies a game: Hourglass Jump or Yoté. */
export type GameKind = 'hourglass' | 'yote';

/** All the games. The first is the default. */
export const GAME_KINDS: readonly GameKind[] = ['hourglass', 'yote'];

/** Each game's description, by the name of the game. */
export const GAME_METADATA: Readonly<Record<GameKind, GameMetadata>> = {
  hourglass: hourglassMetadata,
  yote: yoteMetadata,
};

/** The options of a match of any game. */
export type AnyGameOptions = HourglassOptions | YoteOptions;

export type { BotOpponent };
