import type { GameDefinition } from '../core/definition';
import { unwrap } from '../core/errors';
import type { AnyGame } from '../core/game';
import type { Move } from '../core/move';
import { mix, pick } from '../core/random';
import type { BySide } from '../core/sides';

const ATTEMPTS = 20;

/** How many plies an opening may run over, to finish an exchange. */
const OVERRUN = 6;

/**
 * Random moves from `start` that leave a fair game: neither side has gained, and no capture is open.
 * Failing that, any that leave a game at all, and failing that, none.
 */
export function drawOpening<G extends AnyGame>(
  definition: GameDefinition<G>,
  start: G,
  plies: number,
  seed: number,
): Move[] {
  const gap = ({ red, blue }: BySide<number>): number => red - blue;
  const startingGap = gap(definition.racks(start));
  let unfair: Move[] = [];
  for (let attempt = 0; plies > 0 && attempt < ATTEMPTS; attempt++) {
    const moves: Move[] = [];
    for (let game = start; moves.length <= plies + OVERRUN;) {
      const legal = definition.legalMoves(game);
      if (legal.length === 0) break;
      if (moves.length === plies) unfair = [...moves];
      const isQuiet = moves.length >= plies && legal.every(({ kind }) => kind !== 'jump');
      if (isQuiet && gap(definition.racks(game)) === startingGap) return moves;
      const move = pick(legal, mix(mix(seed, attempt), moves.length));
      game = unwrap(definition.validateMove(game, move)).next;
      moves.push(move);
    }
  }
  return unfair;
}
