// Where the games of a run start: random openings, or a user's own book of them.

import { fail, unwrap } from '../core/errors';
import { type AnyGame, type GameDefinition, type Move, ruleIn } from '../core/game';
import { checkAgrees, pickOptions } from '../core/options';
import { mix, pick } from '../core/random';
import type { BySide } from '../core/sides';
import { gameAt, type GameRecord } from '../record/record';
import type { Plan } from './plan';

const ATTEMPTS = 20;

/** How many plies an opening may run over, to finish an exchange. */
const OVERRUN = 6;

/** The moves that are played for the players, the same for a seed on every machine. */
export function drawOpening<G extends AnyGame>(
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
 * Random moves from `start` that leave a fair game: neither side has gained, and no capture is open.
 * Failing that, any that leave a game at all, and failing that, none.
 */
function fairOpening<G extends AnyGame>(
  definition: GameDefinition<G>,
  start: G,
  plies: number,
  seed: number,
): Move[] {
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

function gap({ red, blue }: BySide<number>): number {
  return red - blue;
}

const UNBALANCED_ATTEMPTS = 1000;

/** The side behind keeps at least one in so many of its pieces, and trails by one in so many. */
const KEEPS_ONE_IN = 3;
const TRAILS_BY_ONE_IN = 5;

/**
 * Random play until one side is ahead by a fifth of its pieces, with no capture open. On a board where level games
 * stand off, that is a lead which a strong player turns into a win and a weak one does not.
 *
 * @throws `bad-option` if random play never leads there
 */
function unbalancedOpening<G extends AnyGame>(definition: GameDefinition<G>, start: G, seed: number): Move[] {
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
      if (isQuiet && moves.length > 0 && Math.abs(gap(racks)) === Math.round(pieces / TRAILS_BY_ONE_IN)) {
        return moves;
      }
      const move = pick(legal, mix(mix(seed, attempt), moves.length));
      game = unwrap(definition.validateMove(game, move)).next;
      moves.push(move);
    }
  }
  return fail('bad-option', 'Random play finds no unbalanced opening from this start.');
}

/** The most openings in a book. */
export const MAX_BOOK = 1_000_000;

/**
 * The position that an opening gives under the rules of `usual`. A record gives the one at its end.
 *
 * @throws if it is under other rules, or the game is over
 */
export function positionOf<G extends AnyGame>(
  definition: GameDefinition<G>,
  usual: G,
  opening: string | GameRecord<G>,
): string {
  const rules = pickOptions(definition.ruleOptions, usual);
  const game =
    typeof opening === 'string'
      ? definition.createGame({ ...rules, position: opening })
      : gameAt(definition, opening);
  for (const key of Object.keys(definition.ruleOptions)) {
    checkAgrees(key, ruleIn(definition, game, key), ruleIn(definition, usual, key), 'the run');
  }
  if (definition.outcome(game)) fail('bad-position', 'Bad position: the game is already over.');
  return definition.formatPosition(game);
}
