import { checkKind } from '../core/errors';
import { badPosition, checkPieceCounts, countRows, readPosition, writePosition } from '../core/position-text';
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

export function parsePosition(text: string, mustJump: boolean, safeCentre: boolean): Game {
  const rows = countRows(text);
  const board = rows === BOARDS.tall.ranks ? 'tall' : 'classic';
  const { ranks, pieces, standOff } = BOARDS[board];
  if (rows !== ranks) badPosition(`Classic has 5 rows and Tall has 9, not ${rows}`);
  const { redBits, blueBits, onBoard, turn, counters } = readPosition(boardNamed(board), text, [
    'the slide counter',
  ]);
  const slides = counters[0];
  checkPieceCounts(onBoard, pieces, turn);
  if (slides > standOff) badPosition(`the slide counter is ${slides}, past the stand-off at ${standOff}`);
  return { kind: 'hourglass', version: 1, board, mustJump, safeCentre, turn, redBits, blueBits, slides };
}
