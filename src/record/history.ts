// Remembers the positions of a record, so that adding a move or drawing the board does not replay the whole game.
//
// A record is plain JSON, which has no room for them. They are kept beside it, for as long as its `moves` array lives.

import { unwrap } from '../core/errors';
import type { AnyGame, GameDefinition, Move } from '../core/game';

/** A position in the history of a game, linked to the one before it. Records that share moves share these too. */
export interface Moment<G extends AnyGame = AnyGame> {
  /** The record's `start`, and how many of its moves have been played. */
  readonly start: G;
  readonly ply: number;
  readonly game: G;
  /** The move that led here, and the position that it was played in. Both are absent at the start. */
  readonly move?: Move;
  readonly previous?: Moment<G>;
}

/** The fields of a record that its positions depend on. */
interface Played<G extends AnyGame> {
  readonly start: G;
  readonly moves: readonly Move[];
}

const lastMoments = /* @__PURE__ */ new WeakMap<readonly Move[], Moment>();

/** Returns the moment after `ply` moves if it is remembered. It is not trusted if the record was changed in place. */
export function knownMoment<G extends AnyGame>(
  { start, moves }: Played<G>,
  ply = moves.length,
): Moment<G> | undefined {
  let moment = lastMoments.get(moves) as Moment<G> | undefined;
  if (moment?.start !== start || moment.ply !== moves.length || moment.move !== moves[moves.length - 1]) {
    return undefined;
  }
  while (moment.previous && moment.ply > ply) moment = moment.previous;
  return moment;
}

/** Remembers that `moves` lead to `moment`, if there is one. Returns `moves`. */
export function leadingTo<M extends readonly Move[]>(moment: Moment | undefined, moves: M): M {
  if (moment) lastMoments.set(moves, moment);
  return moves;
}

/** Returns the moment after `move` has led to `game`. */
export function momentAfter<G extends AnyGame>(previous: Moment<G>, move: Move, game: G): Moment<G> {
  return { start: previous.start, ply: previous.ply + 1, game, move, previous };
}

/** Returns the moment after `ply` moves, and replays the record if that is not remembered. Throws for an illegal move. */
export function momentAt<G extends AnyGame>(
  definition: GameDefinition<G>,
  record: Played<G>,
  ply = record.moves.length,
): Moment<G> {
  const known = knownMoment(record, ply);
  if (known) return known;
  const { start, moves } = record;
  let moment: Moment<G> = { start, ply: 0, game: start };
  for (const move of moves.slice(0, ply)) {
    moment = momentAfter(moment, move, unwrap(definition.validateMove(moment.game, move)).next);
  }
  if (ply === moves.length) leadingTo(moment, moves);
  return moment;
}

/** Returns the first `ply` moves of a record. */
export function movesUpTo<P extends string>(
  record: Played<AnyGame> & { readonly moves: readonly Move<P>[] },
  ply: number,
): Move<P>[] {
  return leadingTo(knownMoment(record, ply), record.moves.slice(0, ply) as Move<P>[]);
}
