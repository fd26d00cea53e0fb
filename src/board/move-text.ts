import { isObject, quote, type Refusal, refuse } from '../core/errors';
import type { Move } from '../core/game';
import { type Board, type ParsedMove, type Spot, spotNamed } from './board';

/** The most characters in the text of a move or a position. The longest real one has under 80. */
export const MAX_TEXT = 1000;

/** The most points in a path. The longest real one has 13. */
const MAX_PATH = 32;

/** How a game's moves may be shaped. */
export interface Grammar {
  readonly drops: boolean;
  /** Whether a jump may have more than one hop. */
  readonly chains: boolean;
  /** Whether a jump is followed by removals: one, or with chains several. */
  readonly removals: boolean;
  readonly examples: string;
}

/** Shared by every move without removals, which is nearly all. */
const NONE: readonly never[] = [];

/**
 * Writes a move of either game.
 *
 * @example
 * formatMove({ kind: 'jump', path: ['b4', 'b2'], captures: ['b3'] }); // 'b4xb2'
 */
export function formatMove(move: Move): string {
  if (move.kind === 'drop') return `@${move.path[0]}`;
  const path = move.path.join(move.kind === 'slide' ? '-' : 'x');
  const removals = removalsOf(move);
  return removals.length > 0 ? `${path}/${[...removals].sort().join('/')}` : path;
}

/** The captures that no hop accounts for. There is one for each hop at most. */
export function removalsOf<P extends string>({ kind, path, captures }: Move<P>): readonly P[] {
  const hops = path.length - 1;
  // `validateMove` takes a move without its captures, and callers go on to write it.
  return kind === 'jump' && captures?.[hops] ? captures.slice(hops, 2 * hops) : NONE;
}

/** Reads text or a move object, whoever sent it. */
export function readMove<P extends string>(
  board: Board<P>,
  grammar: Grammar,
  move: unknown,
): ParsedMove<P> | Refusal {
  try {
    const request =
      typeof move === 'string'
        ? readText(board, grammar, move)
        : (board.shared.get(move) ?? (isObject(move) && readFields(board, grammar, move)));
    return request || notAMove(grammar, quote(move), isObject(move));
  } catch {
    // A getter or a proxy can throw on any read.
    return notAMove(grammar, 'that');
  }
}

function notAMove({ examples }: Grammar, what: string, isFields = false): Refusal {
  const shape = isFields ? '{ kind, path }, or ' : '';
  return refuse('malformed', `Cannot read ${what} as a move. Moves look like ${shape}${examples}.`);
}

const MOVE_TEXT = /^(?:@[a-z]\d|[a-z]\d(?:-[a-z]\d|(?:x[a-z]\d)+(?:\/[a-z]\d)*))$/;

function readText<P extends string>(
  board: Board<P>,
  grammar: Grammar,
  typed: string,
): ParsedMove<P> | Refusal | null {
  if (typed.length > MAX_TEXT) return null;
  let text = typed;
  // Most text is written by a program, and needs no tidying.
  if (!MOVE_TEXT.test(text)) {
    text = text
      .toLowerCase()
      .replace(/\s/g, '')
      .replace(/×/g, 'x')
      .replace(/[‐-―−]/g, '-');
    if (!MOVE_TEXT.test(text)) return null;
  }
  const kind = text[0] === '@' ? 'drop' : text[2] === '-' ? 'slide' : 'jump';
  const path: Spot<P>[] = [];
  for (let at = kind === 'drop' ? 1 : 0; at < text.length; at += 3) {
    const spot = spotNamed(board, text, at);
    if (!spot) return offTheBoard(text.slice(at, at + 2));
    path.push(spot);
  }
  const slash = kind === 'jump' ? text.indexOf('/') : -1;
  const removals = slash < 0 ? NONE : path.splice((slash + 1) / 3);
  if (removals.length > (!grammar.removals ? 0 : grammar.chains ? MAX_PATH : 1)) return null;
  return isShaped(grammar, kind, path.length) ? { ok: true, kind, path, removals } : null;
}

/** Reads each field once and copies it, so a value that changes under us cannot pass as two things. */
function readFields<P extends string>(
  board: Board<P>,
  grammar: Grammar,
  { kind, path: points, captures }: Readonly<Record<string, unknown>>,
): ParsedMove<P> | Refusal | null {
  if (!Array.isArray(points)) return null;
  const { length } = points;
  if (!isShaped(grammar, kind, length)) return null;
  const path = new Array<Spot<P>>(length);
  for (let index = 0; index < length; index++) {
    const point: unknown = points[index];
    const spot = readPoint(board, point);
    if (!spot) return offTheBoard(point);
    path[index] = spot;
  }
  if (!grammar.removals || kind !== 'jump' || !Array.isArray(captures)) {
    return { ok: true, kind, path, removals: NONE };
  }
  const removals: Spot<P>[] = [];
  for (let index = 0; index < (grammar.chains ? MAX_PATH : 1); index++) {
    const point: unknown = captures[length - 1 + index];
    if (point == null) break;
    const spot = readPoint(board, point);
    if (!spot) return offTheBoard(point);
    removals.push(spot);
  }
  return { ok: true, kind, path, removals };
}

function isShaped({ drops, chains }: Grammar, kind: unknown, points: number): kind is Move['kind'] {
  if (kind === 'drop') return drops && points === 1;
  if (kind === 'slide') return points === 2;
  return kind === 'jump' && points >= 2 && points <= (chains ? MAX_PATH : 2);
}

function readPoint<P extends string>(board: Board<P>, point: unknown): Spot<P> | undefined {
  return typeof point === 'string' && point.length === 2 ? spotNamed(board, point, 0) : undefined;
}

function offTheBoard(point: unknown): Refusal {
  return refuse('malformed', `${quote(point)} is not a point on this board.`);
}
