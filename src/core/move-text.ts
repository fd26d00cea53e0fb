import type { Board, Spot } from './board';
import { isObject, quote, refuse, type Refusal, type Result } from './errors';
import type { Move } from './types';

/** The most characters in the text of a move or a position. The longest real one has under 60. */
export const MAX_TEXT = 1000;

/** The most points in a path. The longest real one has 10. */
const MAX_PATH = 32;

/** A move as a caller asked for it: all on the board, but not yet held against the rules. */
export interface Request<P extends string> {
  readonly kind: Move['kind'];
  readonly path: readonly Spot<P>[];
  readonly removal: Spot<P> | undefined;
}

/** How a game's moves may be shaped. */
export interface Grammar {
  /** Yoté's turns: drops, and a single jump with a removal. Otherwise: no drops, and chains. */
  readonly dropsAndRemovals: boolean;
  readonly examples: string;
}

/**
 * Writes a move of either game.
 *
 * @example
 * formatMove({ kind: 'jump', path: ['b4', 'b2'], captures: ['b3'] }); // 'b4xb2'
 */
export function formatMove(move: Move): string {
  if (move.kind === 'drop') return `@${move.path[0]}`;
  const removal = removalOf(move);
  return move.path.join(move.kind === 'slide' ? '-' : 'x') + (removal ? `/${removal}` : '');
}

/** The capture that no hop accounts for. */
export function removalOf<P extends string>(move: Move<P>): P | undefined {
  return move.captures[move.path.length - 1];
}

/** Reads text or a move object, whoever sent it. */
export function readMove<P extends string>(
  board: Board<P>,
  grammar: Grammar,
  move: unknown,
): Result<Request<P>> {
  try {
    const fields = typeof move === 'string' ? splitMove(move, grammar) : move;
    return (isObject(fields) && readFields(board, grammar, fields)) || notAMove(grammar, quote(move));
  } catch {
    // A getter or a proxy can throw on any read.
    return notAMove(grammar, 'that');
  }
}

function notAMove(grammar: Grammar, what: string): Refusal {
  return refuse('malformed', `Cannot read ${what} as a move. Moves look like ${grammar.examples}.`);
}

const MOVE_TEXT = /^(?:@[a-z]\d|[a-z]\d(?:-[a-z]\d|(?:x[a-z]\d)+(?:\/[a-z]\d)?))$/;

function splitMove(text: string, grammar: Grammar): Move | null {
  if (text.length > MAX_TEXT) return null;
  // Most text is written by a program, and needs no tidying.
  if (!MOVE_TEXT.test(text)) {
    text = text
      .toLowerCase()
      .replace(/\s/g, '')
      .replace(/×/g, 'x')
      .replace(/[‐-―−]/g, '-');
    if (!MOVE_TEXT.test(text)) return null;
  }
  if (text[0] === '@') return { kind: 'drop', path: [text.slice(1)], captures: [] };
  const path: string[] = [];
  for (let at = 0; at < text.length; at += 3) path.push(text.slice(at, at + 2));
  const removes = text[text.length - 3] === '/';
  if (removes && !grammar.dropsAndRemovals) return null;
  return {
    kind: text[2] === '-' ? 'slide' : 'jump',
    path,
    captures: removes ? ['', ...path.splice(-1)] : [],
  };
}

/** Reads each field once and copies it, so a value that changes under us cannot pass as two things. */
function readFields<P extends string>(
  board: Board<P>,
  { dropsAndRemovals }: Grammar,
  { kind, path: points, captures }: Readonly<Record<string, unknown>>,
): Result<Request<P>> | null {
  if (!Array.isArray(points)) return null;
  const { length } = points;
  const shaped =
    kind === 'drop'
      ? dropsAndRemovals && length === 1
      : kind === 'slide'
        ? length === 2
        : kind === 'jump' && length >= 2 && length <= (dropsAndRemovals ? 2 : MAX_PATH);
  if (!shaped) return null;

  const removed: unknown =
    dropsAndRemovals && kind === 'jump' && Array.isArray(captures) ? captures[1] : null;
  const path = new Array<Spot<P>>(length);
  for (let index = 0; index < length; index++) {
    const point: unknown = points[index];
    const spot = board.named.get(point);
    if (!spot) return offTheBoard(point);
    path[index] = spot;
  }
  const removal = removed == null ? undefined : board.named.get(removed);
  if (removed != null && !removal) return offTheBoard(removed);
  return { ok: true, kind: kind as Move['kind'], path, removal };
}

function offTheBoard(point: unknown): Refusal {
  return refuse('malformed', `${quote(point)} is not a point on this board.`);
}
