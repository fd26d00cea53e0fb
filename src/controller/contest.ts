// A match or a run, as the local controller plays it.

import { fail, unwrap } from '../core/errors';
import type { GameDefinition, Move } from '../core/game';
import type { Side } from '../core/sides';
import { type Phrases, type Say, speaker } from '../core/wording';
import {
  type AnyMatch,
  canUndo,
  currentRecord,
  humanSides,
  MAX_GAMES,
  nextGame,
  playMatch,
  rematch,
  restoreMatch,
  undoMatch,
} from '../match/match';
import { botTurn, buyHint } from '../match/opponent';
import type { GameRecord } from '../record/record';
import { UI_WORDS } from '../ui/wording';
import { CONTROLLER_WORDS, MOVE_WORDS } from './wording';

/** @typeParam V - the match or the run */
export interface Contest<V> {
  readonly definition: GameDefinition;
  /** Checks a value, and gives a copy that no caller holds. */
  restore(value: V): V;
  /** The record of the current game, with its result declared if it ended off the board. */
  record(value: V): GameRecord;
  humanSides(value: V): readonly Side[];
  botTurn(value: V): { readonly level: string | number; readonly seed: number } | null;
  play(value: V, move: Move): V;
  /** What follows a game that is over. */
  next(value: V): V;
  /** The message for a game that is over, given the game's own `result` in words. */
  summary(value: V, result: string, wording?: Phrases): string;
  hasCallOuts?(value: V): boolean;
  /** These two give `null` where they are not allowed. */
  undo?(value: V): V | null;
  resign?(value: V): V | null;
  /** The coins that a hint would leave, or `null` if none is for sale. */
  coinsAfterHint?(value: V, coins: number): number | null;
}

export function matchContest<M extends AnyMatch>(definition: GameDefinition): Contest<M> {
  return {
    definition,
    restore(value) {
      const { match } = unwrap(restoreMatch<M>(definition, value));
      if (match.options.opponent === 'online') fail('bad-option', 'An online match is played with joinRoom.');
      return match;
    },
    record: currentRecord,
    humanSides,
    botTurn,
    play: (match, move) => playMatch(definition, match, move),
    next: (match) =>
      (match.winner || match.records.length === MAX_GAMES ? rematch : nextGame)(definition, match),
    summary: (match, result, wording) => summaryOf(match, currentRecord(match), result, sayIn(wording)),
    hasCallOuts,
    undo: (match) => (canUndo(match) ? undoMatch(definition, match) : null),
    coinsAfterHint(match, coins) {
      const sale = buyHint(match, { coins });
      return sale.ok ? sale.coins : null;
    },
  };
}

export function sayIn(wording: Phrases | undefined): Say {
  return speaker<string>({ ...UI_WORDS, ...MOVE_WORDS, ...CONTROLLER_WORDS }, wording);
}

export function hasCallOuts({ options }: AnyMatch): boolean {
  return !('callOuts' in options) || options.callOuts === true;
}

/** How the match stands after the game of `record`. */
export function summaryOf(
  { winner, wins, options }: AnyMatch,
  record: GameRecord,
  result: string,
  say: Say,
): string {
  if (record.result === '1/2-1/2') return say('gameReplayed', { result });
  if (options.games === 1) return result;
  return winner
    ? say('matchWon', { result, winner: say(`${winner}Name`) })
    : say('gameScore', { result, ...wins });
}
