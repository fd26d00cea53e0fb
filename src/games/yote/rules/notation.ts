// Creates games from options, position text or stored JSON, and formats positions as text.

import {
  badPosition,
  checkPieceCounts,
  type PositionFields,
  type PositionFormat,
  readPosition,
  swapSides,
  normalisePosition,
  storedFields,
  writePosition,
} from '../../../board/position-text';
import { checkKind, type Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions } from '../../../core/options';
import { restore } from '../../../core/restore';
import { board } from './board';
import { type Game, GAME_OPTIONS, type GameOptions, RULE_OPTIONS, copyTraditionalRules } from './game';
import { PIECES } from './layout';

/**
 * Creates a game of Yoté. By default, the board is empty, each side has 12 pieces in hand, and Red moves first.
 *
 * @throws `bad-option` for an unknown, invalid or conflicting option, or `bad-position` for invalid position text.
 * @example
 * const game = createGame({ ...TRADITIONAL, moveLimit: 30 });
 */
export function createGame(options: GameOptions = {}): Game {
  checkOptions(options, GAME_OPTIONS);
  const {
    moveLimit = GAME_OPTIONS.moveLimit.default,
    starter = GAME_OPTIONS.starter.default,
    position = `....../....../....../....../...... ${starter[0]} ${PIECES} ${PIECES} 0`,
  } = options;
  const fields = readPosition(board(), normalisePosition(FORMAT, position));
  const game = copyTraditionalRules(gameOf(fields, moveLimit), options);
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
  return restore('game', 'yote', data, (stored) => {
    const game = stored as unknown as Game;
    const { moveLimit } = game;
    checkOption('moveLimit', moveLimit, RULE_OPTIONS.moveLimit);
    const fields = storedFields(board(), stored, ['redHand', 'blueHand', 'movesMade']);
    return copyTraditionalRules(gameOf(fields, moveLimit), game);
  });
}

const FORMAT: PositionFormat = {
  canonical: /^(?:[rb.]{6}\/){4}[rb.]{6} [rb] \d+ \d+ \d+$/,
  counters: ["Red's hand", "Blue's hand", 'the move counter'],
  boardWith: (rows) =>
    rows === 5 ? board() : badPosition(`the board has 5 rows, not ${rows}`, ['rowsCause', { count: rows }]),
};

/**
 * Returns the position as one line of text, similar to FEN in chess. Pass it as the `position` option of
 * {@link createGame} to load it again. The text does not include the rule options.
 *
 * The fields are the rows from rank 5 down (`r` for Red, `b` for Blue, `.` for empty), the side to move, Red's hand,
 * Blue's hand, and the number of moves made by both sides.
 *
 * @example
 * formatPosition(createGame()); // '....../....../....../....../...... r 12 12 0'
 */
export function formatPosition(game: Game): string {
  checkKind(game, 'yote');
  return writePosition(board(), game, [game.redHand, game.blueHand, game.movesMade]);
}

/** Returns the game with these fields. Throws `bad-position` if no game could reach them. */
function gameOf({ redBits, blueBits, onBoard, turn, counters }: PositionFields, moveLimit: number): Game {
  const [redHand, blueHand, movesMade] = counters;
  checkPieceCounts({ red: onBoard.red + redHand, blue: onBoard.blue + blueHand }, PIECES, turn);
  if (movesMade > 2 * moveLimit) {
    badPosition(`the move counter is ${movesMade}, past the limit of ${moveLimit} a side`, ['counterCause']);
  }
  return { kind: 'yote', version: 1, moveLimit, turn, redBits, blueBits, redHand, blueHand, movesMade };
}

/** Like `swapSides`, which rotates position text and swaps the colours, but also swaps the pieces in hand. */
export function swapSidesAndHands(position: string): string {
  const [rows, turn, redHand, blueHand, movesMade] = swapSides(position).split(' ');
  return [rows, turn, blueHand, redHand, movesMade].join(' ');
}
