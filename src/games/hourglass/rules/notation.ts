// Where a game comes from: options, position text, or storage.

import {
  badPosition,
  checkPieceCounts,
  type PositionForm,
  readPosition,
  tidyPosition,
  writePosition,
} from '../../../board/position-text';
import { checkKind, type Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions, pickOptions, STARTER } from '../../../core/options';
import { restore } from '../../../core/restore';
import { boardNamed, BOARDS } from './board';
import { type Game, GAME_OPTIONS, type GameOptions, RULE_OPTIONS } from './game';

/**
 * Starts a game of Hourglass Jump.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const game = createGame({ board: 'tall', mustJump: true });
 * const puzzle = createGame({ position: 'b../.b./b/rb./... r 0' });
 */
export function createGame(options: GameOptions = {}): Game {
  checkOptions(options, GAME_OPTIONS);
  const {
    board = GAME_OPTIONS.board.default,
    mustJump = GAME_OPTIONS.mustJump.default,
    safeCentre = GAME_OPTIONS.safeCentre.default,
    starter = GAME_OPTIONS.starter.default,
    position = `${BOARDS[board].start} ${starter[0]} 0`,
  } = options;
  const game = parsePosition(position, mustJump, safeCentre);
  checkAgrees('board', options.board, game.board, 'the position');
  checkAgrees('starter', options.starter, game.turn, 'the position');
  return game;
}

/** Checks a game that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreGame(data: unknown): Result<{ readonly game: Game }> {
  return restore('game', 'hourglass', data, (stored) => {
    checkOption('board', stored.board, RULE_OPTIONS.board);
    checkOption('turn', stored.turn, STARTER);
    for (const key of ['redBits', 'blueBits', 'slides']) {
      checkOption(key, stored[key], { range: [0, 2 ** 30] });
    }
    const game = stored as unknown as Game;
    return createGame({ ...pickOptions(RULE_OPTIONS, game), position: formatPosition(game) });
  });
}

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
    if (rows !== 5 && rows !== 9) {
      badPosition(`Classic has 5 rows and Tall has 9, not ${rows}`, ['rows', { count: rows }]);
    }
    return boardNamed(rows === 5 ? 'classic' : 'tall');
  },
};

function parsePosition(typed: string, mustJump: boolean, safeCentre: boolean): Game {
  const text = tidyPosition(FORM, typed);
  const board = text[BOARDS.classic.start.length] === ' ' ? 'classic' : 'tall';
  const { pieces, standOff } = BOARDS[board];
  const { redBits, blueBits, onBoard, turn, counters } = readPosition(boardNamed(board), text);
  const slides = counters[0];
  checkPieceCounts(onBoard, pieces, turn);
  if (slides > standOff) {
    badPosition(`the slide counter is ${slides}, past the stand-off at ${standOff}`, ['counter']);
  }
  return { kind: 'hourglass', version: 1, board, mustJump, safeCentre, turn, redBits, blueBits, slides };
}
