import {
  createGame,
  formatPosition,
  legalMoves,
  outcome,
  threats,
  type AnyGame,
  type BoardName,
  type Game,
  type GameDefinition,
  type Move,
} from 'hourglass-jump';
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

/** Scattered positions with no capture open to either side, and Red to move, that `isWon` accepts. */
export function wonEndings(
  board: BoardName,
  red: number,
  blue: number,
  count: number,
  isWon: (game: Game) => boolean,
): Game[] {
  const roll = dice();
  const [rows] = formatPosition(createGame({ board })).replace(/[rb]/g, '.').split(' ');
  const games: Game[] = [];
  while (games.length < count) {
    const signs = [...rows];
    for (let placed = 0; placed < red + blue;) {
      const at = roll(signs.length);
      if (signs[at] === '.') signs[at] = placed++ < red ? 'r' : 'b';
    }
    const game = createGame({ position: `${signs.join('')} r 0` });
    const isQuiet = [...legalMoves(game), ...threats(game)].every(({ kind }) => kind !== 'jump');
    if (isQuiet && !outcome(game) && isWon(game)) games.push(game);
  }
  return games;
}
