import {
  badPosition,
  checkPieceCounts,
  readPosition,
  swapSides,
  tidyPosition,
  writePosition,
  type PositionForm,
} from '../../../board/position-text';
import { checkKind } from '../../../core/errors';
import { board } from './board';
import type { Game } from './game';
import { PIECES } from './layout';

const FORM: PositionForm = {
  exact: /^(?:[rb.]{6}\/){4}[rb.]{6} [rb] \d+ \d+ \d+$/,
  counters: ["Red's hand", "Blue's hand", 'the move counter'],
  boardWith: (rows) => (rows === 5 ? board() : badPosition(`the board has 5 rows, not ${rows}`)),
};

/**
 * Writes the rows from rank 5, the side to move, Red's hand, Blue's hand, and the moves made by both.
 * The `position` option of `createGame` reads it back.
 *
 * @example
 * formatPosition(createGame()); // '....../....../....../....../...... r 12 12 0'
 */
export function formatPosition(game: Game): string {
  checkKind(game, 'yote');
  return writePosition(board(), game, [game.redHand, game.blueHand, game.movesMade]);
}

export function parsePosition(text: string, moveLimit: number): Game {
  const { redBits, blueBits, onBoard, turn, counters } = readPosition(board(), tidyPosition(FORM, text));
  const [redHand, blueHand, movesMade] = counters;
  checkPieceCounts({ red: onBoard.red + redHand, blue: onBoard.blue + blueHand }, PIECES, turn);
  if (movesMade > 2 * moveLimit) {
    badPosition(`the move counter is ${movesMade}, past the limit of ${moveLimit} a side`);
  }
  return { kind: 'yote', version: 1, moveLimit, turn, redBits, blueBits, redHand, blueHand, movesMade };
}

export function swapSidesAndHands(position: string): string {
  const [rows, turn, redHand, blueHand, movesMade] = swapSides(position).split(' ');
  return [rows, turn, blueHand, redHand, movesMade].join(' ');
}
