// The history of a game, with the comments, marks and variations that an author adds to it.

import { checkKind, fail, quote, unwrap } from '../core/errors';
import {
  type AnyGame,
  checkDefinition,
  type GameDefinition,
  gameOver,
  type Move,
  type Outcome,
} from '../core/game';
import { checkOption, readTrailingOptions } from '../core/options';
import type { Side } from '../core/sides';
import { checkTags, checkText, type Tags } from './tags';

/** Red won, Blue won, nobody won, or not finished. */
export type RecordResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/** The history of one game. It is plain JSON, and no function changes it. */
export interface GameRecord<G extends AnyGame = AnyGame, P extends string = string> {
  readonly kind: 'record';
  readonly version: 1;
  readonly start: G;
  readonly moves: readonly Move<P>[];
  /** The tags that say nothing about the rules, such as `Event` or the players' names. */
  readonly tags: Tags;
  readonly comments: readonly RecordComment[];
  /** Left out when there are none. */
  readonly marks?: readonly RecordMark[];
  /** Left out when there are none. */
  readonly variations?: readonly Variation<P>[];
  /** That of the game, or what was declared for an unfinished one, as after a resignation. */
  readonly result: RecordResult;
}

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;

/** No game is longer: Yoté at its highest move limit. */
export const MAX_PLIES = 2000;

export function resultOf(outcome: Pick<Outcome, 'winner'> | null): RecordResult {
  if (!outcome) return '*';
  return outcome.winner === 'red' ? '1-0' : outcome.winner === 'blue' ? '0-1' : '1/2-1/2';
}

export function winnerOf(result: RecordResult): Side | null {
  return result === '1-0' ? 'red' : result === '0-1' ? 'blue' : null;
}

/**
 * Starts a record at `game`.
 *
 * @throws `bad-record` for a tag that could not be written and read back
 * @example
 * let record = createRecord(hourglass, createGame(), { Event: 'Club night' });
 * record = append(hourglass, record, 'b2-b3');
 */
export function createRecord<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
  tags: Tags = {},
): GameRecord<G, P> {
  checkDefinition(definition);
  const result = resultOf(definition.outcome(game));
  checkTags(definition, game, tags);
  return { kind: 'record', version: 1, start: game, moves: [], tags: { ...tags }, comments: [], result };
}

/**
 * The record with one more move.
 *
 * @throws the refusal that `validateMove` gives
 */
export function append<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  move: Move | string,
): GameRecord<G, P> {
  const game = gameAt(definition, record);
  if (record.result !== '*') unwrap(gameOver());
  return advance(definition, record, game, move).record;
}

/** `append` for a caller that already holds the record's last game, and wants the next. */
export function advance<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  game: G,
  request: unknown,
): { readonly record: GameRecord<G, P>; readonly game: G } {
  const { move, next } = unwrap(definition.validateMove(game, request));
  const result = resultOf(definition.outcome(next));
  return { record: { ...record, moves: [...record.moves, move], result }, game: next };
}

/**
 * The record as it was before its last move: without that move, the comments and marks on it, and any result declared
 * since. One with no moves comes back as it is.
 */
export function undo<G extends AnyGame, P extends string>(record: GameRecord<G, P>): GameRecord<G, P> {
  checkKind(record, 'record');
  if (record.moves.length === 0) return record;
  const moves = record.moves.slice(0, -1);
  const isKept = ({ ply }: { readonly ply: number }): boolean => ply <= moves.length;
  const { comments, marks, variations, ...rest } = record;
  const notes = presentNotes({ marks: marks?.filter(isKept), variations: variations?.filter(isKept) });
  return { ...rest, moves, comments: comments.filter(isKept), ...notes, result: '*' };
}

/**
 * The record with a comment after its last move, or after `ply` moves.
 *
 * @throws `bad-record`, `bad-option` or `too-large`
 */
export function addComment<G extends AnyGame, P extends string>(
  record: GameRecord<G, P>,
  text: string,
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- the second lets it be a callback of `reduce`
  options: { readonly ply?: number } | undefined,
): GameRecord<G, P>;
export function addComment<G extends AnyGame, P extends string>(
  record: GameRecord<G, P>,
  text: string,
): GameRecord<G, P>;
export function addComment(record: GameRecord, text: string, options: unknown = {}): GameRecord {
  checkKind(record, 'record');
  checkText('A comment', text);
  const { ply = record.moves.length } = readTrailingOptions<{ ply?: number }>(options, {
    ply: { range: [0, record.moves.length] },
  });
  if (countComments(record) >= MAX_COMMENTS) {
    fail('too-large', `A record holds ${MAX_COMMENTS} comments at most.`);
  }
  return { ...record, comments: inPlyOrder(record.comments, { ply, text: text.trim() }) };
}

/**
 * The game after `ply` moves, or after them all.
 *
 * @throws `bad-option` if the record is not that long
 * @example
 * gameAt(hourglass, record, 0); // the start
 */
export function gameAt<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  ply?: number,
): G {
  checkDefinition(definition);
  checkKind(record, 'record');
  checkKind(record.start, definition.kind);
  const plies = ply ?? record.moves.length;
  checkOption('ply', plies, { range: [0, record.moves.length] });
  let game = record.start;
  for (let index = 0; index < plies; index++) {
    game = unwrap(definition.validateMove(game, record.moves[index])).next;
  }
  return game;
}

/**
 * Checks moves that came from outside, and gives them with the game before each and after the last.
 * `placeOf` names the move at an index for a refusal's message.
 */
export function playLine<G extends AnyGame, P extends string>(
  definition: Pick<GameDefinition<G, P>, 'validateMove'>,
  start: G,
  requests: readonly unknown[],
  placeOf: (index: number) => string = (index) => `at ply ${index}`,
): { readonly moves: Move<P>[]; readonly games: G[] } {
  const games = [start];
  const moves = Array.from(requests, (request, index) => {
    const result = definition.validateMove(games[index], request);
    if (!result.ok) fail(result.code, `${placeOf(index)}: ${result.message}`);
    games.push(result.next);
    return result.move;
  });
  return { moves, games };
}

/** Makes a record from moves that came from outside, in one pass. */
export function replay<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  start: G,
  requests: readonly unknown[],
  placeOf?: (index: number) => string,
): GameRecord<G, P> {
  const { moves, games } = playLine(definition, start, requests, placeOf);
  return {
    ...createRecord(definition, start),
    moves,
    result: resultOf(definition.outcome(games[moves.length])),
  };
}

/**
 * The record with the result of a game that ended off the board, as by resignation. It then takes no more moves.
 *
 * @throws `bad-record` if it already has another result
 */
export function declareResult<G extends AnyGame, P extends string>(
  record: GameRecord<G, P>,
  declared: RecordResult,
): GameRecord<G, P> {
  checkKind(record, 'record');
  checkOption('result', declared, { choices: RESULTS });
  if (declared === '*' || declared === record.result) return record;
  if (record.result === '*') return { ...record, result: declared };
  return fail(
    'bad-record',
    `The result is given as ${quote(declared)}, but the game's is "${record.result}".`,
  );
}

/** A remark in a record. */
export interface RecordComment {
  /** How many moves come before it. */
  readonly ply: number;
  readonly text: string;
}

/** A judgement of a move or a position. */
export interface RecordMark {
  /** How many moves come before it, so the last of them is the one that it judges. */
  readonly ply: number;
  /** PGN's number for it, from 0 to 255. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  readonly nag: number;
}

/** Another way to go on. Every `ply` in it counts from the start of the game. */
export interface Variation<P extends string = string> {
  /** How many moves come before its first. */
  readonly ply: number;
  readonly moves: readonly Move<P>[];
  readonly comments?: readonly RecordComment[];
  readonly marks?: readonly RecordMark[];
  readonly variations?: readonly Variation<P>[];
}

export type Notes<P extends string = string> = Pick<Variation<P>, 'comments' | 'marks' | 'variations'>;

export const MAX_NAG = 255;

// Each of these holds for a whole record, with all its variations.
export const MAX_COMMENTS = 10_000;
export const MAX_MARKS = 10_000;
export const MAX_VARIATION_MOVES = 50_000;

/** How deep variations may lie inside each other. */
export const MAX_NESTING = 64;

/** The signs for the marks from 1 to 6, which are written on to their move. */
export const MOVE_SIGNS = ['!', '?', '!!', '??', '!?', '?!'];

/** The lists that are not empty. */
export function presentNotes<P extends string>({ comments, marks, variations }: Notes<P>): Notes<P> {
  return {
    ...(comments?.length && { comments }),
    ...(marks?.length && { marks }),
    ...(variations?.length && { variations }),
  };
}

/** The list with `more` in their places, each after those of its ply that were there. */
export function inPlyOrder<T extends { readonly ply: number }>(list: readonly T[] = [], ...more: T[]): T[] {
  return [...list, ...more].sort((a, b) => a.ply - b.ply);
}

export function countComments({ comments = [], variations = [] }: Notes): number {
  return variations.reduce((total, variation) => total + countComments(variation), comments.length);
}
