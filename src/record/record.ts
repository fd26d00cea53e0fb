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
import { checkOption, checkOptions } from '../core/options';
import type { Side } from '../core/sides';
import { knownMoment, leadingTo, momentAfter, momentAt, movesUpTo } from './history';
import { checkTags, checkText, ruleKey, type Tags } from './tags';

/** A game's result: `'1-0'` if Red won, `'0-1'` if Blue won, `'1/2-1/2'` if nobody won, or `'*'` if unfinished. */
export type RecordResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/**
 * The history of one game: its start position, moves, annotations and result. A record is immutable plain JSON.
 *
 * @typeParam G - the type of the game state
 * @typeParam P - the type of the board's point names
 */
export interface GameRecord<G extends AnyGame = AnyGame, P extends string = string> {
  readonly kind: 'record';
  /** The version of the stored format. */
  readonly version: 1;
  /** The game before the first move, including its rule options. */
  readonly start: G;
  /** The moves played, in order. Each is one ply: a single turn by one side. */
  readonly moves: readonly Move<P>[];
  /** Custom metadata, such as `Event` or the players' names. The rule options are in `start`, not here. */
  readonly tags: Tags;
  /** The comments on the main line, in ply order. */
  readonly comments: readonly RecordComment[];
  /** Annotation marks such as `!` and `??`, in ply order. Absent if there are none. */
  readonly marks?: readonly RecordMark[];
  /** Alternative lines of play, in ply order. Absent if there are none. */
  readonly variations?: readonly Variation<P>[];
  /** The result reached on the board, or the one set by {@link declareResult}, for example after a resignation. */
  readonly result: RecordResult;
}

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;

/** The length of the longest possible game, which is Yoté at its highest move limit. */
export const MAX_PLIES = 2000;

/** Returns the result token: `1-0` if Red won, `0-1` if Blue won, `1/2-1/2` for a draw, or `*` if unfinished. */
export function resultOf(outcome: Pick<Outcome, 'winner'> | null): RecordResult {
  if (!outcome) return '*';
  if (outcome.winner === 'red') return '1-0';
  return outcome.winner === 'blue' ? '0-1' : '1/2-1/2';
}

/** Returns the winner that a result token names, or `null` for a drawn or unfinished game. */
export function winnerOf(result: RecordResult): Side | null {
  if (result === '1-0') return 'red';
  return result === '0-1' ? 'blue' : null;
}

/**
 * Creates a record with no moves.
 *
 * @param definition - the game to record: `hourglass` or `yote`
 * @param game - the position that the record starts from
 * @param tags - custom metadata, such as `{ Event: 'Club night' }`. Default: none.
 * @throws `bad-record` if a tag is invalid, repeated or reserved (`Game`, `Position`, `Result` or a rule's name), and
 *   `too-large` for more than 200 tags or a value longer than 100,000 characters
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
  // `checkTags` allows the name of a rule that the game omits, because a stored record may have such a custom tag.
  const rule = Object.keys(tags).find((name) => ruleKey(definition, name));
  if (rule) {
    fail('bad-record', `The tag ${quote(rule)} is the name of a rule. Set the rule, or rename the tag.`);
  }
  return { kind: 'record', version: 1, start: game, moves: [], tags: { ...tags }, comments: [], result };
}

/**
 * Returns a copy of the record with one more move, and with the result set if that move ends the game.
 *
 * @param move - a move object, or move text such as `'b2-b3'`
 * @throws `game-over` if the record has a result, or the error code from `validateMove` if the move is illegal
 * @example
 * record = append(hourglass, record, 'b2-b3');
 */
export function append<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  move: Move | string,
): GameRecord<G, P> {
  checkRecord(definition, record);
  const { game } = momentAt(definition, record);
  if (record.result !== '*') unwrap(gameOver());
  return advance(definition, record, game, move).record;
}

/**
 * Like `append`, but takes the current game, so that it never has to replay the record. It also returns the game after the move.
 */
export function advance<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  game: G,
  request: unknown,
): { readonly record: GameRecord<G, P>; readonly game: G } {
  const { move, next } = unwrap(definition.validateMove(game, request));
  const result = resultOf(definition.outcome(next));
  const before = knownMoment(record);
  const moves = leadingTo(before && momentAfter(before, move, { ...next }), [...record.moves, move]);
  return { record: { ...record, moves, result }, game: next };
}

/**
 * Returns a copy of the record without its last move. The comments and marks on that move are removed, and the result
 * is reset to `'*'`. A record with no moves is returned unchanged.
 *
 * @example
 * undo(append(hourglass, record, 'b2-b3')); // equal to `record`
 */
export function undo<G extends AnyGame, P extends string>(record: GameRecord<G, P>): GameRecord<G, P> {
  checkKind(record, 'record');
  if (record.moves.length === 0) return record;
  const moves = movesUpTo(record, record.moves.length - 1);
  const isKept = ({ ply }: { readonly ply: number }): boolean => ply <= moves.length;
  const { comments, marks, variations, ...rest } = record;
  const notes = nonEmptyNotes({ marks: marks?.filter(isKept), variations: variations?.filter(isKept) });
  return { ...rest, moves, comments: comments.filter(isKept), ...notes, result: '*' };
}

/**
 * Returns a copy of the record with a comment added.
 *
 * @param text - the comment. Leading and trailing whitespace is removed.
 * @param options - `ply` is the number of moves that come before the comment. Default: all of them.
 * @throws `bad-record` if `text` is not a string, `bad-option` if `ply` is out of range, and `too-large` for a comment
 *   longer than 100,000 characters or more than 10,000 comments
 * @example
 * record = addComment(record, 'A friendly game.', { ply: 0 });
 */
export function addComment<G extends AnyGame, P extends string>(
  record: GameRecord<G, P>,
  text: string,
  options: { readonly ply?: number } = {},
): GameRecord<G, P> {
  checkKind(record, 'record');
  checkText('A comment', text);
  checkOptions(options, { ply: { range: [0, record.moves.length] } });
  const { ply = record.moves.length } = options;
  if (countComments(record) >= MAX_COMMENTS) {
    fail('too-large', `A record holds ${MAX_COMMENTS} comments at most.`);
  }
  return { ...record, comments: withNote(record.comments, { ply, text: text.trim() }) };
}

/**
 * Returns the game as it stood after a number of moves.
 *
 * @param ply - how many moves have been played. Default: all of them.
 * @throws `bad-option` unless `ply` is an integer from 0 to the number of moves
 * @example
 * gameAt(hourglass, record, 0); // the start
 */
export function gameAt<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  ply?: number,
): G {
  checkRecord(definition, record);
  const plies = ply ?? record.moves.length;
  checkOption('ply', plies, { range: [0, record.moves.length] });
  // The caller gets a copy, so that it cannot change the game that is remembered.
  return { ...momentAt(definition, record, plies).game };
}

function checkRecord(definition: GameDefinition, record: GameRecord): void {
  checkDefinition(definition);
  checkKind(record, 'record');
  checkKind(record.start, definition.kind);
}

/**
 * Validates and plays a sequence of untrusted moves, and throws at the first illegal one.
 *
 * @param placeOf - describes where the move at an index came from, for the error message
 * @returns the parsed moves, and `games`: the game before each move, followed by the final game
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

/** Builds a record from untrusted moves in one pass. */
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
 * Returns a copy of the record with its result set. Use it for a game that ends by resignation, timeout or agreement.
 * No moves can be appended afterwards. Declaring `'*'` or the existing result changes nothing.
 *
 * @throws `bad-record` if the record already has a different result, and `bad-option` for an invalid result
 * @example
 * record = declareResult(record, '0-1'); // Red resigns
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
    `The result is given as ${quote(declared)}, but the game's result is "${record.result}".`,
  );
}

/** A text comment in a record. */
export interface RecordComment {
  /** The number of moves played before the comment. 0 puts it before the first move. */
  readonly ply: number;
  readonly text: string;
}

/** An annotation mark that evaluates a move or a position, such as `!` for a good move. */
export interface RecordMark {
  /** The number of moves played before the mark. The mark applies to the last of those moves. */
  readonly ply: number;
  /** The mark's NAG (PGN's numeric annotation glyph), from 0 to 255. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  readonly nag: number;
}

/** An alternative line of play. Every `ply` inside it is counted from the start of the game. */
export interface Variation<P extends string = string> {
  /** The number of moves played before the variation's first move. */
  readonly ply: number;
  readonly moves: readonly Move<P>[];
  readonly comments?: readonly RecordComment[];
  readonly marks?: readonly RecordMark[];
  readonly variations?: readonly Variation<P>[];
}

/** The annotations of a line of play. */
export type Notes<P extends string = string> = Pick<Variation<P>, 'comments' | 'marks' | 'variations'>;

/** The highest numeric annotation glyph (NAG), written `$255` as in PGN. */
export const MAX_NAG = 255;

// These limits apply to a whole record, including all its variations.
export const MAX_COMMENTS = 10_000;
export const MAX_MARKS = 10_000;
export const MAX_VARIATION_MOVES = 50_000;

/** The maximum nesting depth of variations. */
export const MAX_NESTING = 64;

/** The symbols for NAGs 1 to 6, which are written directly after their move. */
export const MOVE_SIGNS = ['!', '?', '!!', '??', '!?', '?!'];

/** Returns the notes without their empty arrays, which a record omits. */
export function nonEmptyNotes<P extends string>({ comments, marks, variations }: Notes<P>): Notes<P> {
  return {
    ...(comments?.length && { comments }),
    ...(marks?.length && { marks }),
    ...(variations?.length && { variations }),
  };
}

/** Returns a list of notes in ply order with one more. Within its ply, the new note comes last. */
export function withNote<T extends { readonly ply: number }>(list: readonly T[], note: T): T[] {
  const notes = [...list, note];
  let at = list.length;
  for (; at > 0 && notes[at - 1].ply > note.ply; at--) notes[at] = notes[at - 1];
  notes[at] = note;
  return notes;
}

/** Counts the comments of a line, including those in its variations. */
export function countComments({ comments = [], variations = [] }: Notes): number {
  return variations.reduce((total, variation) => total + countComments(variation), comments.length);
}
