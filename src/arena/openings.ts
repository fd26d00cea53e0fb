// The random moves that arena games start with.

import { fail, unwrap } from '../core/errors';
import type { AnyGame, GameDefinition, Move } from '../core/game';
import { mix, pick } from '../core/random';
import type { BySide } from '../core/sides';
import type { Plan } from './plan';

const FAIR_ATTEMPTS = 20;

/** How many extra plies an opening may take to finish an exchange of captures. */
const MAX_EXTRA_PLIES = 6;

/** Returns the random moves played before the players take over. A seed gives the same moves on every machine. */
export function randomOpening<G extends AnyGame>(
  definition: GameDefinition<G>,
  start: G,
  plan: Plan,
  seed: number,
): Move[] {
  return plan.unbalanced
    ? unbalancedOpening(definition, start, seed)
    : fairOpening(definition, start, plan.openingPlies, seed);
}

/**
 * Returns random moves from `start` that lead to a fair position: neither side has won material, and no capture is
 * available. If no attempt is fair, it falls back to any opening that does not end the game, and then to no moves.
 */
function fairOpening<G extends AnyGame>(
  definition: GameDefinition<G>,
  start: G,
  plies: number,
  seed: number,
): Move[] {
  const startingLead = redLead(definition.racks(start));
  let fallback: Move[] = [];
  for (let attempt = 0; plies > 0 && attempt < FAIR_ATTEMPTS; attempt++) {
    const moves: Move[] = [];
    for (let game = start; moves.length <= plies + MAX_EXTRA_PLIES;) {
      const legal = definition.legalMoves(game);
      if (legal.length === 0) break;
      if (moves.length === plies) fallback = [...moves];
      const isQuiet = moves.length >= plies && legal.every(({ kind }) => kind !== 'jump');
      if (isQuiet && redLead(definition.racks(game)) === startingLead) return moves;
      const move = pick(legal, mix(mix(seed, attempt), moves.length));
      game = unwrap(definition.validateMove(game, move)).next;
      moves.push(move);
    }
  }
  return fallback;
}

/** Returns how many more pieces Red has captured than Blue. The argument is the result of `racks`. */
function redLead({ red, blue }: BySide<number>): number {
  return red - blue;
}

const UNBALANCED_ATTEMPTS = 1000;

/** In an unbalanced opening, each side keeps at least 1 in this many of its pieces. */
const KEEPS_ONE_IN = 3;

/** In an unbalanced opening, one side is behind by 1 in this many of its pieces, rounded to a whole piece. */
const TRAILS_BY_ONE_IN = 5;

/**
 * Plays random moves until one side leads by a fifth of its pieces and no capture is available. This separates players
 * on boards where equal positions end in a draw: a strong player can win with that lead, and a weak player cannot.
 *
 * @throws `bad-option` if no attempt reaches such a position
 */
function unbalancedOpening<G extends AnyGame>(definition: GameDefinition<G>, start: G, seed: number): Move[] {
  // Count the pieces per side from Red's: those on the board, those in hand, and those that Blue has captured.
  const onBoard = definition.pieces(start).filter(({ side }) => side === 'red').length;
  const pieces = onBoard + (definition.hands?.(start).red ?? 0) + definition.racks(start).blue;
  for (let attempt = 0; attempt < UNBALANCED_ATTEMPTS; attempt++) {
    const moves: Move[] = [];
    for (
      let game = start, legal = definition.legalMoves(game);
      legal.length > 0;
      legal = definition.legalMoves(game)
    ) {
      const racks = definition.racks(game);
      if (pieces - Math.max(racks.red, racks.blue) < pieces / KEEPS_ONE_IN) break;
      const isQuiet = legal.every(({ kind }) => kind !== 'jump');
      if (isQuiet && moves.length > 0 && Math.abs(redLead(racks)) === Math.round(pieces / TRAILS_BY_ONE_IN)) {
        return moves;
      }
      const move = pick(legal, mix(mix(seed, attempt), moves.length));
      game = unwrap(definition.validateMove(game, move)).next;
      moves.push(move);
    }
  }
  return fail(
    'bad-option',
    'Random play found no unbalanced opening from this position. Use another start position or other openings.',
  );
}
