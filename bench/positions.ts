import type { AnyGame, GameDefinition, Move } from 'hourglass-jump';
import { dice } from './measure';

/** Either game's entry point will do, or its definition. */
export type Rules<G extends AnyGame = AnyGame> = Pick<
  GameDefinition<G>,
  'createGame' | 'legalMoves' | 'validateMove' | 'outcome' | 'formatPosition'
>;

/** Unfinished games from random play, each with the move that was played there. */
export function randomPositions<G extends AnyGame>(
  definition: Rules<G>,
  rules: object,
  count: number,
): { game: G; move: Move }[] {
  const roll = dice();
  let game = definition.createGame(rules);
  return Array.from({ length: count }, () => {
    if (definition.outcome(game)) game = definition.createGame(rules);
    const moves = definition.legalMoves(game);
    const sample = { game, move: moves[roll(moves.length)] };
    const result = definition.validateMove(game, sample.move);
    if (result.ok) game = result.next;
    return sample;
  });
}
