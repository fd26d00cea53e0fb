// The game modes of the local controller: the interface that a match and a Yoté run both implement, and its
// implementation for matches.

import { fail, unwrap } from '../core/errors';
import type { GameDefinition, Move } from '../core/game';
import type { Side } from '../core/sides';
import type { Phrases, Say } from '../core/wording';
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
import { botTurn, hintRefusal } from '../match/opponent';
import type { GameRecord } from '../record/record';
import { nameOf, sideNames } from '../ui/status';
import { type ControllerKey, controllerTranslator } from './wording';

/**
 * The operations that the local controller needs from a match or a run.
 *
 * @typeParam V - the match or the run
 */
export interface GameMode<V> {
  readonly definition: GameDefinition;
  /** Validates a value and returns a copy, so that the caller cannot change it later. */
  restore(value: V): V;
  /** Returns the current game's record. If the game ended by resignation, the record has that result. */
  record(value: V): GameRecord;
  humanSides(value: V): readonly Side[];
  /** Returns the options for the bot's search, or `null` if it is not the bot's turn. */
  botTurn(value: V): { readonly level: string | number; readonly seed: number } | null;
  play(value: V, move: Move): V;
  /** Starts the next game, level, match or run after a game has ended. */
  next(value: V): V;
  /** Returns the message for a finished game. `result` is the sentence that says how that game ended. */
  summary(value: V, result: string, wording?: Phrases): string;
  hasCallOuts?(value: V): boolean;
  canUndo?(value: V): boolean;
  /** Goes back to the player's last turn. */
  undo?(value: V): V;
  /** Returns `null` if resigning is not allowed now. */
  resign?(value: V): V | null;
  /** Whether the rules allow a hint now. Absent from a mode that has no hints. */
  allowsHint?(value: V): boolean;
}

/** Returns the game mode for matches of one game. */
export function matchMode<M extends AnyMatch>(definition: GameDefinition): GameMode<M> {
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
    next(match) {
      const isMatchOver = match.winner !== null || match.records.length === MAX_GAMES;
      return isMatchOver ? rematch(definition, match) : nextGame(definition, match);
    },
    summary: (match, result, wording) =>
      matchSummary(match, currentRecord(match), result, controllerTranslator(wording)),
    hasCallOuts,
    canUndo,
    undo: (match) => undoMatch(definition, match),
    allowsHint: (match) => !hintRefusal(match),
  };
}

/** Whether a match shows call-outs such as "Double jump!". */
export function hasCallOuts({ options }: AnyMatch): boolean {
  return !('callOuts' in options) || options.callOuts === true;
}

/** Adds the match's score or winner to `result`, the sentence that says how the game in `record` ended. */
export function matchSummary(
  { winner, wins, options }: AnyMatch,
  record: GameRecord,
  result: string,
  say: Say<ControllerKey>,
): string {
  if (record.result === '1/2-1/2') return say('gameReplayed', { result });
  if (options.games === 1) return result;
  return winner
    ? say('matchWon', { result, winner: nameOf(winner, say) })
    : say('gameScore', { result, ...wins, ...sideNames(say) });
}
