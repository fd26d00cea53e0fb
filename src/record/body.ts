// What a record's body says: the main line, with its comments, marks and variations. Move numbers serve as evidence
// of which move is which.

import { attempt, quote, unwrap } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import type { Draft, Warn } from './drafts';
import { moveNumber } from './format';
import { onLine, positionTag } from './header';
import {
  inPlyOrder,
  MAX_NAG,
  playLine,
  presentNotes,
  type RecordComment,
  type RecordMark,
  type Variation,
} from './record';
import { checkText } from './tags';
import { ANY_MOVE, ENDS_IN_RESULT, matchAt, MOVES_OPENING, readMark, readResult, type Token } from './tokens';

/** A line of play as written, with a variation as a list of its own. */
type Written = (Token | Written)[];

interface Reading<G extends AnyGame, P extends string> {
  readonly rules: Pick<GameDefinition<G, P>, 'validateMove'>;
  readonly start: G;
  readonly warn: Warn;
  readonly numbering: Numbering;
}

/** The main line, and the game at its end. */
export function readBody<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  start: G,
  draft: Draft,
  warn: Warn,
): { readonly line: Variation<P>; readonly end: G } {
  const written = nest(draft.body);
  const mainLine = tokensOf(written);
  const numbering = checkNumbering(start, mainLine, positionTag(draft) !== undefined, warn);
  for (const token of mainLine) {
    if (isComment(token) && swallowsMoves(token)) {
      warn(
        token,
        `${quote(token.text)} is read as a comment, but seems to hold moves or the result of a game.`,
      );
    } else if (
      token.type === 'title' &&
      token.offset > draft.offset &&
      token.offset < (draft.result?.offset ?? Infinity)
    ) {
      warn(token, `${quote(token.text)} is no move, so it is read as a comment.`);
    }
  }
  const rules = { validateMove: moveReader(definition) };
  return readLine({ rules, start, warn, numbering }, written, 0, start);
}

function nest(body: readonly Token[]): Written {
  const open: Written[] = [[]];
  for (const token of body) {
    if (token.type === '(') {
      const variation: Written = [];
      open[open.length - 1].push(variation);
      open.push(variation);
    }
    open[open.length - 1].push(token);
    if (token.type === ')') open.pop();
  }
  return open[0];
}

/** A line's own tokens, without its variations. */
function tokensOf(written: Written): Token[] {
  return written.filter((part): part is Token => !Array.isArray(part));
}

function isComment({ type }: Token): boolean {
  return type === 'comment' || type === 'remark' || type === 'title';
}

/** Reads a line that starts from `game`, after `first` plies. */
function readLine<G extends AnyGame, P extends string>(
  reading: Reading<G, P>,
  written: Written,
  first: number,
  game: G,
): { readonly line: Variation<P>; readonly end: G } {
  const tokens = tokensOf(written).filter(({ type }) => type === 'move');
  const placeOf = (index: number): string =>
    `Line ${tokens[index].line}, move ${moveNumber(reading.start, first + index)} ${quote(tokens[index].text)}`;
  const { moves, games } = playLine(
    reading.rules,
    game,
    tokens.map(({ text }) => text),
    placeOf,
  );
  const comments: RecordComment[] = [];
  const marks: RecordMark[] = [];
  const variations: Variation<P>[] = [];
  let ply = first;
  for (const part of written) {
    if (Array.isArray(part)) {
      const opening = tokensOf(part).find(({ type }) => type === 'number' || type === 'move');
      const firstMove = tokensOf(part).find(({ type }) => type === 'move');
      const starts = startsOfVariation(reading.numbering, opening, first, ply);
      const from =
        starts.find((start) => reading.rules.validateMove(games[start - first], firstMove?.text ?? '').ok) ??
        starts[0];
      const variation = readVariation(reading, part, from, games[from - first]);
      if (variation) variations.push(variation);
      else comments.push({ ply, text: asComment(part) });
    } else if (part.type === 'move') ply++;
    else if (part.type === 'mark') {
      const nag = readMark(part.text);
      if (nag <= MAX_NAG) marks.push({ ply, nag });
      else reading.warn(part, `The mark ${part.text} is dropped, since marks go up to $${MAX_NAG}.`);
    } else if (isComment(part)) comments.push({ ply, text: part.text });
  }
  return {
    line: { ply: first, moves, ...presentNotes({ comments, marks, variations: inPlyOrder(variations) }) },
    end: games[moves.length],
  };
}

/** A variation that cannot be played gives `null`. It is no reason to refuse the game that was played. */
function readVariation<G extends AnyGame, P extends string>(
  reading: Reading<G, P>,
  written: Written,
  first: number,
  game: G,
): Variation<P> | null {
  const result = attempt(() => readLine(reading, written, first, game));
  if (result.ok) return result.line.moves.length > 0 ? result.line : null;
  if (result.code === 'too-large') unwrap(result);
  // Plain words in parentheses were meant as a comment.
  if (ANY_MOVE.test(asComment(written))) {
    reading.warn(
      written[0] as Token,
      `A variation is kept as a comment, since it cannot be played. ${result.message}`,
    );
  }
  return null;
}

function asComment(written: Written): string {
  const spell = (part: Token | Written): string =>
    Array.isArray(part) ? `(${part.slice(1, -1).map(spell).join(' ')})` : part.text;
  const text = spell(written).slice(1, -1).trim();
  onLine(written[0] as Token, () => checkText('A comment', text));
  return text;
}

/** Reads each text once in each position, since working a chain out from its ends can take a few hundred tries. */
function moveReader<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
): GameDefinition<G, P>['validateMove'] {
  const known = new Map<G, Map<unknown, ReturnType<typeof definition.validateMove>>>();
  return (game, text) => {
    const results = known.get(game) ?? new Map();
    if (!results.has(text)) {
      known.set(game, results.set(text, readWrittenMove(definition, game, text as string)));
    }
    return results.get(text);
  };
}

/** PDN also writes `:` for a capture, `b2b3` with no sign, and only the two ends of a chain. */
function readWrittenMove<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
  written: string,
): ReturnType<GameDefinition<G, P>['validateMove']> {
  const text = written.replace(/:/g, 'x').replace(/(\d)\.$/, '$1');
  const result = definition.validateMove(game, text);
  const ends = !result.ok && /^([a-z]\d)([x×]?)([a-z]\d)$/.exec(text.toLowerCase());
  if (!ends) return result;
  const [, from, sign, to] = ends;
  const meant = [
    ...(sign ? [] : [definition.validateMove(game, `${from}-${to}`)]),
    ...chainsTo(definition, game, [from], to),
  ].filter(({ ok }) => ok);
  return meant.length === 1 ? meant[0] : result;
}

/**
 * Tries each way for a chain to go on to `end`, hop by hop. The legal moves are not listed, since with their removals
 * there can be thousands.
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

/** Whether a comment or a title looks as if moves of the game have ended up in it. */
function swallowsMoves({ type, text }: Token): boolean {
  if (type === 'remark' && (matchAt(MOVES_OPENING, text, 0) || readResult(text))) return true;
  if (type === 'title') return ANY_MOVE.test(text);
  const runsIntoAnother = ANY_MOVE.test(text.slice(0, text.lastIndexOf('{') + 1));
  return (
    runsIntoAnother || /\[Game "/i.test(text) || (ANY_MOVE.test(text) && ENDS_IN_RESULT.test(text.slice(-30)))
  );
}

/** How many half-moves the text's own numbering puts before the first move: 0 for `1.`, and 1 for `1...`. */
export type Numbering = number;

interface MoveNumber {
  readonly turn: number;
  /** Written with an ellipsis, as for the second move of a turn. */
  readonly isReply: boolean;
}

function readNumber({ text }: Token): MoveNumber {
  return { turn: parseInt(text), isReply: /\.\s*\.|…/.test(text) };
}

/**
 * Whether a number is right after so many half-moves. People often leave the ellipsis off a reply, so that is
 * allowed.
 */
function fits({ turn, isReply }: MoveNumber, halves: number): boolean {
  return (Number.isNaN(turn) || turn === Math.floor(halves / 2) + 1) && (!isReply || halves % 2 === 1);
}

/** Warns of the first number that does not fit the moves before it. A game from a position may start at any. */
function checkNumbering(
  start: AnyGame,
  mainLine: readonly Token[],
  hasPosition: boolean,
  warn: Warn,
): Numbering {
  const numbers: { readonly token: Token; readonly ply: number }[] = [];
  let plies = 0;
  for (const token of mainLine) {
    if (token.type === 'move') plies++;
    if (token.type === 'number') numbers.push({ token, ply: plies });
  }
  const usual = start.turn === 'blue' ? 1 : 0;
  const [first] = numbers;
  const turnsBefore =
    hasPosition && first ? (readNumber(first.token).turn || 1) - 1 - Math.floor((first.ply + usual) / 2) : 0;
  // When Blue starts, some number the turns from Blue's move.
  const numberings = [2 * turnsBefore + usual, 2 * turnsBefore];
  const misfits = numberings.map((numbering) =>
    numbers.find(({ token, ply }) => !fits(readNumber(token), numbering + ply)),
  );
  const [misfit] = misfits;
  if (!misfit || !misfits[1]) return numberings[misfit ? 1 : 0];
  const expected = moveNumber(start, 2 * turnsBefore + misfit.ply);
  warn(
    misfit.token,
    `The number ${quote(misfit.token.text)} stands where ${expected} is due, so moves may be missing, doubled or inside a comment.`,
  );
  return numberings[0];
}

/**
 * The plies from which a variation may go on, the likelier first, in a line that runs from `first` to `ply` so far.
 * It replaces the last move, unless it opens with the number of another.
 */
function startsOfVariation(
  numbering: Numbering,
  opening: Token | undefined,
  first: number,
  ply: number,
): number[] {
  const usual = Math.max(first, ply - 1);
  if (opening?.type !== 'number') return [usual];
  const number = readNumber(opening);
  const named = 2 * (number.turn - 1) + Number(number.isReply) - numbering;
  if (!(named >= first && named <= ply) || named === usual) return [usual];
  return fits(number, numbering + usual) ? [usual, named] : [named];
}
