// The checks that a turn goes through in both games.

import { refuse, type Refusal } from '../core/errors';
import type { Move } from '../core/move';
import { sideName, type Side } from '../core/sides';
import { rest } from '../engine/bits';
import { firstSpot, linkTo, type Board, type Link, type Spot } from './board';

export function notYourPiece(turn: Side, from: Spot<string>): Refusal {
  return refuse(
    'not-your-piece',
    `It is ${sideName(turn)}'s turn, and ${from.point} holds no ${turn} piece.`,
  );
}

export function occupied(to: Spot<string>): Refusal {
  return refuse('occupied', `${to.point} is occupied: a piece can only land on an empty point.`);
}

/** The link for one slide or hop, or the reason why it cannot be taken. */
export function followLink<P extends string>(
  kind: Move['kind'],
  from: Spot<P>,
  to: Spot<P>,
  own: number,
  rival: number,
): Link<P> | Refusal {
  const link = linkTo(from, to.bits) as Link<P> | undefined;
  if (link?.move.kind !== kind) {
    const rule = kind === 'jump' ? 'A jump goes two points' : 'A slide goes to the next point';
    return refuse('no-line', `${rule} along a line, and ${from.point} to ${to.point} does not.`);
  }
  if (to.bits & (own | rival)) return occupied(to);
  if (kind === 'jump' && !(link.over.bits & rival)) {
    return refuse('nothing-to-jump', `There is no rival piece on ${link.over.point} to jump over.`);
  }
  return link;
}

/** The hop over the first spot that `prey` marks, if it has somewhere to land. */
export function openHop<P extends string>(from: Spot<P>, prey: number, filled: number): Link<P> | undefined {
  const { hop } = linkTo(from, prey);
  return hop && !(hop.to.bits & filled) ? hop : undefined;
}

/** Whether the piece on `from` has a hop over one of `prey`. */
export function canJump(from: Spot<string>, prey: number, filled: number): boolean {
  for (let left = from.near & prey; left; left = rest(left)) if (openHop(from, left, filled)) return true;
  return false;
}

/** Whether any piece of `own` has a slide, or a hop over one of `prey`. */
export function canMove(board: Board<string>, own: number, prey: number, filled: number): boolean {
  for (let left = own, from; left; left &= ~from.bits) {
    from = firstSpot(board, left);
    if (from.near & ~filled || canJump(from, prey, filled)) return true;
  }
  return false;
}

export function addSlides<P extends string>(moves: Move<P>[], from: Spot<P>, filled: number): void {
  for (let left = from.near & ~filled; left; left = rest(left)) moves.push(linkTo(from, left).move);
}

/** A chain with one more hop. */
export function extend<P extends string>(chain: Move<P> | undefined, hop: Move<P>): Move<P> {
  if (!chain) return hop;
  return { kind: 'jump', path: [...chain.path, hop.path[1]], captures: [...chain.captures, hop.captures[0]] };
}
