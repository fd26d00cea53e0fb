import { checkDefinition, type GameDefinition } from '../core/definition';
import { checkKind, fail, quote, unwrap } from '../core/errors';
import { gameOver, type AnyGame, type Outcome } from '../core/game';
import type { Move } from '../core/move';
import { checkOption } from '../core/options';
import { checkTags, checkText, MAX_COMMENTS, type Tags } from './tags';

/** Red won, Blue won, nobody won, or not finished. */
export type RecordResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/** A remark in a record. */
export interface RecordComment {
  /** How many moves come before it. */
  readonly ply: number;
  readonly text: string;
}

/** The history of one game. It is plain JSON, and no function changes it. */
export interface GameRecord<G extends AnyGame = AnyGame, P extends string = string> {
  readonly kind: 'record';
  readonly version: 1;
  readonly start: G;
  readonly moves: readonly Move<P>[];
  /** The tags that say nothing about the rules, such as `Event` or the players' names. */
  readonly tags: Tags;
  readonly comments: readonly RecordComment[];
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
 * The record as it was before its last move: without that move, the comments on it, and any result declared
 * since. One with no moves comes back as it is.
 */
export function undo<G extends AnyGame, P extends string>(record: GameRecord<G, P>): GameRecord<G, P> {
  checkKind(record, 'record');
  if (record.moves.length === 0) return record;
  const moves = record.moves.slice(0, -1);
  return {
    ...record,
    moves,
    comments: record.comments.filter(({ ply }) => ply <= moves.length),
    result: '*',
  };
}

/**
 * The record with a comment after its last move.
 *
 * @throws `bad-record` or `too-large`
 */
export function addComment<G extends AnyGame, P extends string>(
  record: GameRecord<G, P>,
  text: string,
): GameRecord<G, P> {
  checkKind(record, 'record');
  checkText('A comment', text);
  if (record.comments.length >= MAX_COMMENTS) {
    fail('too-large', `A record holds ${MAX_COMMENTS} comments at most.`);
  }
  return { ...record, comments: [...record.comments, { ply: record.moves.length, text: text.trim() }] };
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
 * Makes a record from moves that came from outside, in one pass.
 * `placeOf` names the move at an index for a refusal's message.
 */
export function replay<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  start: G,
  requests: readonly unknown[],
  placeOf: (index: number) => string = (index) => `at ply ${index}`,
): GameRecord<G, P> {
  let game = start;
  const moves = Array.from(requests, (request, index) => {
    const result = definition.validateMove(game, request);
    if (!result.ok) fail(result.code, `${placeOf(index)}: ${result.message}`);
    game = result.next;
    return result.move;
  });
  return { ...createRecord(definition, start), moves, result: resultOf(definition.outcome(game)) };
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
