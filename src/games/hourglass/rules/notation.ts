import {
  badPosition,
  checkPieceCounts,
  readPosition,
  tidyPosition,
  writePosition,
  type PositionForm,
} from '../../../board/position-text';
import { checkKind } from '../../../core/errors';
import { boardNamed, BOARDS } from './board';
import type { Game } from './game';

/**
 * Writes the rows from Blue's end, the side to move, and the slides since a capture.
 * The `position` option of `createGame` reads it back.
 *
 * @example
 * formatPosition(createGame()); // 'bbb/bbb/./rrr/rrr r 0'
 */
export function formatPosition(game: Game): string {
  checkKind(game, 'hourglass');
  return writePosition(boardNamed(game.board), game, [game.slides]);
}

const FORM: PositionForm = {
  exact: /^(?:(?:[rb.]{3}\/){2}[rb.](?:\/[rb.]{3}){2}|(?:[rb.]{3}\/){4}[rb.](?:\/[rb.]{3}){4}) [rb] \d+$/,
  counters: ['the slide counter'],
  boardWith(rows) {
    if (rows !== 5 && rows !== 9) badPosition(`Classic has 5 rows and Tall has 9, not ${rows}`);
    return boardNamed(rows === 5 ? 'classic' : 'tall');
  },
};

export function parsePosition(typed: string, mustJump: boolean, safeCentre: boolean): Game {
  const text = tidyPosition(FORM, typed);
  const board = text[BOARDS.classic.start.length] === ' ' ? 'classic' : 'tall';
  const { pieces, standOff } = BOARDS[board];
  const { redBits, blueBits, onBoard, turn, counters } = readPosition(boardNamed(board), text);
  const slides = counters[0];
  checkPieceCounts(onBoard, pieces, turn);
  if (slides > standOff) badPosition(`the slide counter is ${slides}, past the stand-off at ${standOff}`);
  return { kind: 'hourglass', version: 1, board, mustJump, safeCentre, turn, redBits, blueBits, slides };
}
