// Building blocks for validating and generating moves, shared by both games.
//
// These parameters are bitboards: `own` and `rival` are the pieces of the side to move and of its opponent, `prey` is
// the pieces that may be jumped, and `filled` is every occupied point.

import { type ErrorCode, type Refusal, refuse } from '../core/errors';
import type { AnyGame, Move } from '../core/game';
import { otherSide, type Side, sideName } from '../core/sides';
import { withoutLowest } from '../core/bits';
import { type Board, firstSpot, type Step, stepTo, type Spot, type Terms } from './board';

/** A position as the engine holds it, starting with the bitboards of the side to move and of its opponent. */
type Bitboards = readonly [own: number, rival: number, ...rest: number[]];

/** Returns the refusal for a move from a point that holds none of the mover's pieces. */
export function notYourPiece(side: Side, { point }: Spot<string>): Refusal {
  const message = `It is ${sideName(side)}'s turn, and ${point} holds no ${side} piece.`;
  return refuse('not-your-piece', message, { points: [point], side });
}

/** Returns a refusal about one point. The point's name replaces the `@` in `message`. */
export function refuseAt(code: ErrorCode, { point }: Spot<string>, message: string): Refusal {
  return refuse(code, message.replace('@', point), { points: [point] });
}

/** Returns the refusal for a move onto an occupied point. */
export function occupied(terms: Terms, to: Spot<string>): Refusal {
  return refuseAt('occupied', to, `@ is occupied: a piece can only land on an empty ${terms.point}.`);
}

/** Returns the slide or hop from `from` to `to`, or a refusal that says why it is illegal. */
export function checkStep<P extends string>(
  terms: Terms,
  kind: Move['kind'],
  from: Spot<P>,
  to: Spot<P>,
  own: number,
  rival: number,
): Step<P> | Refusal {
  const step = stepTo(from, to.bits) as Step<P> | undefined;
  if (step?.move.kind !== kind) {
    const rule = kind === 'jump' ? terms.jump : terms.slide;
    return refuse('no-line', `${rule}, and ${from.point} to ${to.point} does not.`, {
      points: [from.point, to.point],
    });
  }
  if (to.bits & (own | rival)) return occupied(terms, to);
  if (kind === 'jump' && !(step.over.bits & rival)) {
    return refuseAt('nothing-to-jump', step.over, 'There is no rival piece on @ to jump over.');
  }
  return step;
}

/** Returns the hop over the adjacent spot at the lowest bit of `prey`, if there is an empty point to land on. */
export function openHop<P extends string>(from: Spot<P>, prey: number, filled: number): Step<P> | undefined {
  const { hop } = stepTo(from, prey);
  return hop && !(hop.to.bits & filled) ? hop : undefined;
}

/** Returns whether the piece on `from` can jump any piece in `prey`. */
export function canJump(from: Spot<string>, prey: number, filled: number): boolean {
  for (let unvisited = from.adjacent & prey; unvisited; unvisited = withoutLowest(unvisited)) {
    if (openHop(from, unvisited, filled)) return true;
  }
  return false;
}

/** Returns whether any piece in `own` can slide, or can jump a piece in `prey`. */
export function canMove(board: Board<string>, own: number, prey: number, filled: number): boolean {
  for (let unvisited = own; unvisited;) {
    const from = firstSpot(board, unvisited);
    unvisited &= ~from.bits;
    if (from.adjacent & ~filled || canJump(from, prey, filled)) return true;
  }
  return false;
}

/** Appends to `moves` a slide from `from` to each adjacent point that is not in the bitboard `filled`. */
export function addSlides<P extends string>(moves: Move<P>[], from: Spot<P>, filled: number): void {
  for (let unvisited = from.adjacent & ~filled; unvisited; unvisited = withoutLowest(unvisited)) {
    moves.push(stepTo(from, unvisited).move);
  }
}

/** Returns `chain` with `hop` appended, or just `hop` if there is no chain yet. */
export function appendHop<P extends string>(chain: Move<P> | undefined, hop: Move<P>): Move<P> {
  if (!chain) return hop;
  return { kind: 'jump', path: [...chain.path, hop.path[1]], captures: [...chain.captures, hop.captures[0]] };
}

/**
 * Recovers the moves that lead from a kernel node to its child, since kernels generate positions and not moves. The
 * result is one slide, or every chain of jumps that reaches the child, in the order of `legalMoves`.
 *
 * Only pieces that are missing from the child are tried as jump targets. Any of them that a chain does not jump must be
 * its removals, and `allows` decides whether the game permits those removals after that many hops.
 */
export function movesBetween<P extends string>(
  board: Board<P>,
  [own, rival]: Bitboards,
  [survivors, moved]: Bitboards,
  allows: (hops: number, removed: number) => boolean,
): Move<P>[] {
  // The child is seen from the other side: `survivors` is `rival` after the move, and `moved` is `own` after it.
  const vacated = own & ~moved;
  if (survivors === rival) return [stepTo(firstSpot(board, vacated), moved & ~own).move];
  const moves: Move<P>[] = [];
  const hops: Move<P>[] = [];
  function follow(from: Spot<P>, others: number, prey: number): void {
    if ((others | from.bits) === moved && allows(hops.length, prey)) {
      const removals: P[] = [];
      for (let unvisited = prey; unvisited; unvisited = withoutLowest(unvisited)) {
        removals.push(firstSpot(board, unvisited).point);
      }
      const path = hops.map(({ path }) => path[0]).concat(from.point);
      moves.push({
        kind: 'jump',
        path,
        captures: hops.map(({ captures }) => captures[0]).concat(removals.sort()),
      });
    }
    for (let unvisited = from.adjacent & prey; unvisited; unvisited = withoutLowest(unvisited)) {
      const hop = openHop(from, unvisited, others | survivors | prey);
      if (!hop) continue;
      hops.push(hop.move);
      follow(hop.to, others, prey - hop.over.bits);
      hops.pop();
    }
  }
  // A chain that ends on its starting point vacates nothing, so every piece has to be tried.
  for (let unvisited = vacated || own; unvisited;) {
    const from = firstSpot(board, unvisited);
    unvisited &= ~from.bits;
    follow(from, own - from.bits, rival - survivors);
  }
  return moves;
}

/** Returns the jumps that the waiting side could play if it were its turn. The game must not be over. */
export function threatsIn<G extends AnyGame, P extends string>(
  game: G,
  legalMoves: (game: G) => Move<P>[],
): Move<P>[] {
  return legalMoves({ ...game, turn: otherSide(game.turn) }).filter(({ kind }) => kind === 'jump');
}
