// Creates games from options, position text or stored JSON, and formats positions as text.

import {
  badPosition,
  checkPieceCounts,
  type PositionFields,
  type PositionFormat,
  readPosition,
  normalisePosition,
  storedFields,
  writePosition,
} from '../../../board/position-text';
import { checkKind, type Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions } from '../../../core/options';
import { restore } from '../../../core/restore';
import { type BoardName, boardNamed, BOARDS } from './board';
import { type Game, GAME_OPTIONS, type GameOptions, RULE_OPTIONS } from './game';

/**
 * Creates a game of Hourglass Jump. By default, it uses the Classic board and Red moves first.
 *
 * @throws `bad-option` for an unknown, invalid or conflicting option, or `bad-position` for invalid position text.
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
  const text = normalisePosition(FORMAT, position);
  const name = text[BOARDS.classic.start.length] === ' ' ? 'classic' : 'tall';
  const game = gameOf(name, readPosition(boardNamed(name), text), mustJump, safeCentre);
  checkAgrees('board', options.board, game.board, 'the position');
  checkAgrees('starter', options.starter, game.turn, 'the position');
  return game;
}

/**
 * Validates a game that was saved as JSON. Use it on any game that comes from storage or the network.
 *
 * @param data - The result of `JSON.parse`, not the JSON text.
 * @returns `{ ok: true, game }`, or a refusal with the code `bad-data`. It never throws.
 * @example
 * const result = restoreGame(JSON.parse(saved));
 * const game = result.ok ? result.game : createGame();
 */
export function restoreGame(data: unknown): Result<{ readonly game: Game }> {
  return restore('game', 'hourglass', data, (stored) => {
    const { board, mustJump, safeCentre } = stored as unknown as Game;
    checkOption('board', board, RULE_OPTIONS.board);
    checkOption('mustJump', mustJump, RULE_OPTIONS.mustJump);
    checkOption('safeCentre', safeCentre, RULE_OPTIONS.safeCentre);
    return gameOf(board, storedFields(boardNamed(board), stored, ['slides']), mustJump, safeCentre);
  });
}

/**
 * Returns the position as one line of text, similar to FEN in chess. Pass it as the `position` option of
 * {@link createGame} to load it again. The text does not include `mustJump` or `safeCentre`.
 *
 * The fields are the rows from Blue's end (`r` for Red, `b` for Blue, `.` for empty), the side to move, and the number
 * of slides since the last capture.
 *
 * @example
 * formatPosition(createGame()); // 'bbb/bbb/./rrr/rrr r 0'
 */
export function formatPosition(game: Game): string {
  checkKind(game, 'hourglass');
  return writePosition(boardNamed(game.board), game, [game.slides]);
}

const FORMAT: PositionFormat = {
  canonical: /^(?:(?:[rb.]{3}\/){2}[rb.](?:\/[rb.]{3}){2}|(?:[rb.]{3}\/){4}[rb.](?:\/[rb.]{3}){4}) [rb] \d+$/,
  counters: ['the slide counter'],
  boardWith(rows) {
    if (rows !== 5 && rows !== 9) {
      badPosition(`Classic has 5 rows and Tall has 9, not ${rows}`, ['rowsCause', { count: rows }]);
    }
    return boardNamed(rows === 5 ? 'classic' : 'tall');
  },
};

/** Returns the game with these fields. Throws `bad-position` if no game could reach them. */
function gameOf(board: BoardName, fields: PositionFields, mustJump: boolean, safeCentre: boolean): Game {
  const { pieces, standOff } = BOARDS[board];
  const { redBits, blueBits, onBoard, turn, counters } = fields;
  const slides = counters[0];
  checkPieceCounts(onBoard, pieces, turn);
  if (slides > standOff) {
    badPosition(`the slide counter is ${slides}, past the stand-off at ${standOff}`, ['counterCause']);
  }
  return { kind: 'hourglass', version: 1, board, mustJump, safeCentre, turn, redBits, blueBits, slides };
}
