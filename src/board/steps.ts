// The checks that a turn goes through in both games.

import { type ErrorCode, type Refusal, refuse } from '../core/errors';
import type { AnyGame, Move } from '../core/game';
import { otherSide, type Side, sideName } from '../core/sides';
import { rest } from '../engine/bits';
import type { Node } from '../engine/model';
import { type Board, firstSpot, type Link, linkTo, type Spot } from './board';

export function notYourPiece(side: Side, { point }: Spot<string>): Refusal {
  const message = `It is ${sideName(side)}'s turn, and ${point} holds no ${side} piece.`;
  return refuse('not-your-piece', message, { points: [point], side });
}

/** A refusal that names one point, where `message` has an `@`. */
export function refuseAt(code: ErrorCode, { point }: Spot<string>, message: string): Refusal {
  return refuse(code, message.replace('@', point), { points: [point] });
}

export function occupied(to: Spot<string>): Refusal {
  return refuseAt('occupied', to, '@ is occupied: a piece can only land on an empty point.');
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
    return refuse('no-line', `${rule} along a line, and ${from.point} to ${to.point} does not.`, {
      points: [from.point, to.point],
    });
  }
  if (to.bits & (own | rival)) return occupied(to);
  if (kind === 'jump' && !(link.over.bits & rival)) {
    return refuseAt('nothing-to-jump', link.over, 'There is no rival piece on @ to jump over.');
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

/**
 * The slide, or each chain, that leads from a kernel's node to its child, in the order of `legalMoves`. Only the
 * captured pieces are tried as prey. Those that a chain leaves standing are its removals, if the game `allows` that.
 */
export function movesBetween<P extends string>(
  board: Board<P>,
  [own, rival]: Node,
  [spared, moved]: Node,
  allows: (hops: number, removed: number) => boolean,
): Move<P>[] {
  const vacated = own & ~moved;
  if (spared === rival) return [linkTo(firstSpot(board, vacated), moved & ~own).move];
  const moves: Move<P>[] = [];
  const hops: Move<P>[] = [];
  function follow(from: Spot<P>, others: number, prey: number): void {
    if ((others | from.bits) === moved && allows(hops.length, prey)) {
      const removals: P[] = [];
      for (let left = prey; left; left = rest(left)) removals.push(firstSpot(board, left).point);
      const path = hops.map(({ path }) => path[0]).concat(from.point);
      moves.push({
        kind: 'jump',
        path,
        captures: hops.map(({ captures }) => captures[0]).concat(removals.sort()),
      });
    }
    for (let left = from.near & prey; left; left = rest(left)) {
      const hop = openHop(from, left, others | spared | prey);
      if (!hop) continue;
      hops.push(hop.move);
      follow(hop.to, others, prey - hop.over.bits);
      hops.pop();
    }
  }
  // A chain that ends where it began vacates nothing, so any piece may have made it.
  for (let left = vacated || own, from; left; left &= ~from.bits) {
    from = firstSpot(board, left);
    follow(from, own - from.bits, rival - spared);
  }
  return moves;
}

/** The captures that the waiting side would have in a game that goes on. */
export function threatsIn<G extends AnyGame, P extends string>(
  game: G,
  legalMoves: (game: G) => Move<P>[],
): Move<P>[] {
  return legalMoves({ ...game, turn: otherSide(game.turn) }).filter(({ kind }) => kind === 'jump');
}
