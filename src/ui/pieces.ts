// Gives each piece an id that stays the same as it moves, so that a front end can animate it.

import type { AnyGame, GameDefinition, Move, Piece } from '../core/game';
import { type Moment, momentAt } from '../record/history';
import { type Input, moveSoFar } from './input';

/** A piece with its id, which comes from its starting point or the ply of its drop, and so survives undo and reloading. */
export type NamedPiece<P extends string = string> = Piece<P> & { readonly id: string };

const piecesByMoment = /* @__PURE__ */ new WeakMap<Moment, readonly NamedPiece[]>();

/** Returns the pieces on the board, after the part of the turn that has been entered. */
export function namedPieces<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): readonly NamedPiece<P>[] {
  const moment = momentAt(definition, input.record);
  const move = moveSoFar(definition, input);
  const pieces = piecesAt(definition, moment);
  return (move ? piecesAfter(pieces, moment, move) : pieces) as readonly NamedPiece<P>[];
}

/** Goes back to the latest moment whose pieces are known, or to the start, and follows them forward from there. */
function piecesAt<G extends AnyGame>(
  definition: GameDefinition<G>,
  latest: Moment<G>,
): readonly NamedPiece[] {
  const later: Moment<G>[] = [];
  let moment = latest;
  for (; moment.previous && !piecesByMoment.has(moment); moment = moment.previous) later.push(moment);
  let pieces =
    piecesByMoment.get(moment) ??
    definition.pieces(moment.game).map(({ point, side }) => ({ point, side, id: `${side}-${point}` }));
  for (const next of later.reverse()) {
    pieces = piecesAfter(pieces, moment, next.move as Move);
    piecesByMoment.set(next, pieces);
    moment = next;
  }
  return pieces;
}

function piecesAfter(
  pieces: readonly NamedPiece[],
  { game, ply }: Moment,
  { kind, path, captures }: Move,
): NamedPiece[] {
  const to = path[path.length - 1];
  if (kind === 'drop') return [...pieces, { point: to, side: game.turn, id: `${game.turn}-${ply}` }];
  return pieces
    .filter(({ point }) => !captures.includes(point))
    .map((piece) => (piece.point === path[0] ? { point: to, side: piece.side, id: piece.id } : piece));
}
