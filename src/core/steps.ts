// The checks that a turn goes through in both games.

import type { Link, Spot } from './board';
import { refuse, type Refusal } from './errors';
import { sideName, type Side } from './types';

export function gameOver(): Refusal {
  return refuse('game-over', 'The game is over.');
}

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
  jumping: boolean,
  from: Spot<P>,
  to: Spot<P>,
  own: number,
  rival: number,
): Link<P> | Refusal {
  const link = (jumping ? from.hops : from.slides).find((link) => link.to === to);
  if (!link) {
    const rule = jumping ? 'A jump goes two points' : 'A slide goes to the next point';
    return refuse('no-line', `${rule} along a line, and ${from.point} to ${to.point} does not.`);
  }
  if (to.bits & (own | rival)) return occupied(to);
  if (jumping && !(link.over.bits & rival)) {
    return refuse('nothing-to-jump', `There is no rival piece on ${link.over.point} to jump over.`);
  }
  return link;
}

/** Whether a hop has a piece to take and somewhere to land. */
export function isOpen(hop: Link<string>, prey: number, filled: number): boolean {
  return (hop.over.bits & prey) !== 0 && (hop.to.bits & filled) === 0;
}

/** Whether any piece of `own` has a slide, or a hop over one of `prey`. */
export function canMove(spots: readonly Spot<string>[], own: number, prey: number, filled: number): boolean {
  for (const from of spots) {
    if (!(from.bits & own)) continue;
    for (const { to } of from.slides) if (!(to.bits & filled)) return true;
    for (const hop of from.hops) if (isOpen(hop, prey, filled)) return true;
  }
  return false;
}
