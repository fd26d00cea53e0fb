// Reads a record's body: the main line with its comments, marks and variations. Move numbers are optional. Where
// present, they are used to detect missing moves and to decide where a variation starts.

import { attempt, quote, unwrap } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import type { RawRecord, Warn } from './raw-records';
import { moveNumber } from './format';
import { onLine, positionTag } from './header';
import {
  MAX_NAG,
  playLine,
  nonEmptyNotes,
  type RecordComment,
  type RecordMark,
  type Variation,
} from './record';
import { readResult } from './results';
import { checkText } from './tags';
import {
  ANY_MOVE,
  ELLIPSIS,
  ENDS_IN_RESULT,
  isComment,
  matchAt,
  START_OF_MOVES,
  readMark,
  type Token,
} from './tokens';

/** The tokens of a line of play. Each variation is a nested array that includes its two parentheses. */
type TokenTree = (Token | TokenTree)[];

/** What the main line and all its variations share while they are read. */
interface BodyContext<G extends AnyGame, P extends string> {
  readonly rules: Pick<GameDefinition<G, P>, 'validateMove'>;
  readonly start: G;
  readonly warn: Warn;
  readonly plyOffset: PlyOffset;
}

/** Validates the moves, and returns the annotated main line and the game after its last move. */
export function readBody<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  start: G,
  raw: RawRecord,
  warn: Warn,
): { readonly line: Variation<P>; readonly end: G } {
  const written = nest(raw.body);
  const mainLine = tokensOf(written);
  const plyOffset = checkNumbering(start, mainLine, positionTag(raw) !== undefined, warn);
  for (const token of mainLine) {
    if (isComment(token) && swallowsMoves(token)) {
      warn(
        token,
        `${quote(token.text)} is read as a comment, but seems to hold moves or the result of a game.`,
      );
    } else if (
      token.type === 'title' &&
      token.offset > raw.offset &&
      token.offset < (raw.result?.offset ?? Infinity)
    ) {
      warn(token, `${quote(token.text)} is not a move, so it is read as a comment.`);
    }
  }
  const rules = { validateMove: cachedMoveReader(definition) };
  return readLine({ rules, start, warn, plyOffset }, written, 0, start);
}

/** Turns the flat array of tokens into a tree, by matching parentheses. */
function nest(body: readonly Token[]): TokenTree {
  const open: TokenTree[] = [[]];
  for (const token of body) {
    if (token.type === '(') {
      const variation: TokenTree = [];
      open[open.length - 1].push(variation);
      open.push(variation);
    }
    open[open.length - 1].push(token);
    if (token.type === ')') open.pop();
  }
  return open[0];
}

/** Returns a line's own tokens, without its variations. */
function tokensOf(written: TokenTree): Token[] {
  return written.filter((part): part is Token => !Array.isArray(part));
}

/** Returns the tokens that must be legal moves. Prose is included, so that a line with words in it cannot be played. */
function movesOf(written: TokenTree): Token[] {
  return tokensOf(written).filter(({ type }) => type === 'move' || type === 'prose');
}

/** Counts the moves that can be played from `game` before the first illegal one. */
function countLegalMoves<G extends AnyGame, P extends string>(
  { rules }: BodyContext<G, P>,
  game: G,
  moves: readonly Token[],
): number {
  let current = game;
  for (const [index, { text }] of moves.entries()) {
    const result = rules.validateMove(current, text);
    if (!result.ok) return index;
    current = result.next;
  }
  return moves.length;
}

/** Reads a line that starts from `game`, after `startPly` plies. */
function readLine<G extends AnyGame, P extends string>(
  context: BodyContext<G, P>,
  written: TokenTree,
  startPly: number,
  game: G,
): { readonly line: Variation<P>; readonly end: G } {
  const tokens = movesOf(written);
  const placeOf = (index: number): string =>
    `Line ${tokens[index].line}, move ${moveNumber(context.start, startPly + index)} ${quote(tokens[index].text)}`;
  const { moves, games } = playLine(
    context.rules,
    game,
    tokens.map(({ text }) => text),
    placeOf,
  );
  const comments: RecordComment[] = [];
  const marks: RecordMark[] = [];
  const variations: Variation<P>[] = [];
  let ply = startPly;
  for (const part of written) {
    if (Array.isArray(part)) {
      const firstToken = tokensOf(part).find(({ type }) => type === 'number' || type === 'move');
      // Choose the first of the candidate plies from which most of the variation can be played.
      const starts = startsOfVariation(context.plyOffset, firstToken, startPly, ply);
      const lengths = starts.map((start) => countLegalMoves(context, games[start - startPly], movesOf(part)));
      const from = starts[lengths.indexOf(Math.max(...lengths))];
      const variation = readVariation(context, part, from, games[from - startPly]);
      if (variation) variations.push(variation);
      else comments.push({ ply, text: asComment(part) });
    } else if (part.type === 'move') ply++;
    else if (part.type === 'mark') {
      const nag = readMark(part.text);
      if (nag <= MAX_NAG) marks.push({ ply, nag });
      else context.warn(part, `The mark ${part.text} is dropped, since marks go up to $${MAX_NAG}.`);
    } else if (isComment(part)) comments.push({ ply, text: part.text });
  }
  return {
    line: {
      ply: startPly,
      moves,
      ...nonEmptyNotes({ comments, marks, variations: variations.sort((a, b) => a.ply - b.ply) }),
    },
    end: games[moves.length],
  };
}

/** Returns `null` for an empty or illegal variation, because a bad variation should not invalidate the whole game. */
function readVariation<G extends AnyGame, P extends string>(
  context: BodyContext<G, P>,
  written: TokenTree,
  startPly: number,
  game: G,
): Variation<P> | null {
  const result = attempt(() => readLine(context, written, startPly, game));
  if (result.ok) return result.line.moves.length > 0 ? result.line : null;
  if (result.code === 'too-large') unwrap(result);
  // Warn only if the text contains a move. Plain words in parentheses were meant as a comment anyway.
  if (ANY_MOVE.test(asComment(written))) {
    context.warn(
      written[0] as Token,
      `A variation is kept as a comment, since it cannot be played. ${result.message}`,
    );
  }
  return null;
}

/** Converts a variation back to text, without its outer parentheses. */
function asComment(written: TokenTree): string {
  const spell = (part: Token | TokenTree): string =>
    Array.isArray(part) ? `(${part.slice(1, -1).map(spell).join(' ')})` : part.text;
  const text = spell(written).slice(1, -1).trim();
  onLine(written[0] as Token, () => checkText('A comment', text));
  return text;
}

/**
 * Returns a `validateMove` that accepts PDN's spellings and caches its results by game and text. The cache matters
 * because finding a chain from its two ends can take a few hundred attempts.
 */
function cachedMoveReader<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
): GameDefinition<G, P>['validateMove'] {
  const cache = new Map<G, Map<unknown, ReturnType<typeof definition.validateMove>>>();
  return (game, text) => {
    const results = cache.get(game) ?? new Map();
    if (!results.has(text)) {
      results.set(text, readWrittenMove(definition, game, text as string));
      cache.set(game, results);
    }
    return results.get(text);
  };
}

/**
 * Validates a move, also accepting PDN's other spellings: `:` for a capture, `b2b3` with no separator, and a chain of
 * jumps given by its two ends alone. The last two are accepted only if exactly one legal move matches.
 */
function readWrittenMove<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
  written: string,
): ReturnType<GameDefinition<G, P>['validateMove']> {
  const text = written.replace(/:/g, 'x').replace(/(\d)\.$/, '$1');
  const result = definition.validateMove(game, text);
  const ends = !result.ok && /^([a-z]\d)([x×]?)([a-z]\d)$/.exec(text.toLowerCase());
  // An unreadable move is checked again as it was typed, so that the message quotes the author's text.
  if (!ends) {
    return !result.ok && result.code === 'malformed' ? definition.validateMove(game, written) : result;
  }
  const [, from, sign, to] = ends;
  const meant = [
    ...(sign ? [] : [definition.validateMove(game, `${from}-${to}`)]),
    ...chainsTo(definition, game, [from], to),
  ].filter(({ ok }) => ok);
  return meant.length === 1 ? meant[0] : result;
}

/**
 * Extends `path` depth first, one hop at a time, and yields the validation result of each chain that reaches `end`.
 * This avoids `legalMoves`, which can return thousands of moves in Yoté because of the choice of removals.
 */
function* chainsTo<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
  path: readonly string[],
  end: string,
  lines: readonly (readonly string[])[] = definition.geometry(game).lines,
): Generator<ReturnType<GameDefinition<G, P>['validateMove']>> {
  for (const line of lines) {
    const at = line.indexOf(path[path.length - 1]);
    for (const landing of at < 0 ? [] : [line[at - 2], line[at + 2]].filter(Boolean)) {
      const result = definition.validateMove(game, { kind: 'jump', path: [...path, landing] });
      if (landing === end) yield result;
      if (result.ok || result.code === 'unfinished-chain' || result.code === 'removal-required') {
        yield* chainsTo(definition, game, [...path, landing], end, lines);
      }
    }
  }
}

/** Whether a comment or title seems to contain real moves by accident, for example after a missing `}`. */
function swallowsMoves({ type, text }: Token): boolean {
  if (type === 'remark' && (matchAt(START_OF_MOVES, text, 0) || readResult(text))) return true;
  if (type !== 'comment') return ANY_MOVE.test(text);
  // Moves followed by a `{` suggest that this comment was left open and ran on into the next comment.
  const runsIntoAnother = ANY_MOVE.test(text.slice(0, text.lastIndexOf('{') + 1));
  return (
    runsIntoAnother || /\[Game "/i.test(text) || (ANY_MOVE.test(text) && ENDS_IN_RESULT.test(text.slice(-30)))
  );
}

/** The number of plies that the text's numbering puts before the first move: 0 for `1.`, 1 for `1...`, 2 for `2.`. */
export type PlyOffset = number;

interface MoveNumber {
  readonly turn: number;
  /** Whether the number has an ellipsis, which marks the second move of a turn. */
  readonly isReply: boolean;
}

function readMoveNumber({ text }: Token): MoveNumber {
  return { turn: parseInt(text), isReply: ELLIPSIS.test(text) };
}

/**
 * Whether a move number is correct after `plies` plies. People often omit the ellipsis before the second move of a
 * turn, so that is accepted.
 */
function isCorrectNumber({ turn, isReply }: MoveNumber, plies: number): boolean {
  return (Number.isNaN(turn) || turn === Math.floor(plies / 2) + 1) && (!isReply || plies % 2 === 1);
}

/**
 * Works out how the text numbers its moves, and warns about the first move number that is out of sequence. A record
 * with a start position may begin at any number.
 */
function checkNumbering(
  start: AnyGame,
  mainLine: readonly Token[],
  hasPosition: boolean,
  warn: Warn,
): PlyOffset {
  const numbers: { readonly token: Token; readonly ply: number }[] = [];
  let plies = 0;
  for (const token of mainLine) {
    if (token.type === 'move') plies++;
    if (token.type === 'number') numbers.push({ token, ply: plies });
  }
  const blueOffset = start.turn === 'blue' ? 1 : 0;
  const [first] = numbers;
  const turnsBefore =
    hasPosition && first
      ? (readMoveNumber(first.token).turn || 1) - 1 - Math.floor((first.ply + blueOffset) / 2)
      : 0;
  const firstMismatch = (plyOffset: PlyOffset): (typeof numbers)[number] | undefined =>
    numbers.find(({ token, ply }) => !isCorrectNumber(readMoveNumber(token), plyOffset + ply));

  const standard = 2 * turnsBefore + blueOffset;
  const mismatch = firstMismatch(standard);
  if (!mismatch) return standard;
  // When Blue starts, some writers number Blue's first move `1.` instead of `1...`.
  const fromStarter = 2 * turnsBefore;
  if (!firstMismatch(fromStarter)) return fromStarter;

  const expected = moveNumber(start, fromStarter + mismatch.ply);
  warn(
    mismatch.token,
    `The move number is ${quote(mismatch.token.text)} where ${expected} was expected, so moves may be missing, repeated or inside a comment.`,
  );
  return standard;
}

/**
 * Returns the plies at which a variation could start, most likely first. The enclosing line starts at `startPly` and
 * has been read up to `ply`. A variation normally replaces the last move, unless its `firstToken` is the number of a
 * different move. That number may be a mistake, so the last move is always a candidate.
 */
function startsOfVariation(
  plyOffset: PlyOffset,
  firstToken: Token | undefined,
  startPly: number,
  ply: number,
): number[] {
  const usual = Math.max(startPly, ply - 1);
  if (firstToken?.type !== 'number') return [usual];
  const number = readMoveNumber(firstToken);
  const named = 2 * (number.turn - 1) + Number(number.isReply) - plyOffset;
  if (!(named >= startPly && named <= ply) || named === usual) return [usual];
  return isCorrectNumber(number, plyOffset + usual) ? [usual, named] : [named, usual];
}
