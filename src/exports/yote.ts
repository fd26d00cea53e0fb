/**
 * The rules of Yoté, a two-player game from West Africa. Each side starts with 12 pieces in hand, and drops them onto a
 * 5 × 6 grid or moves them one square at a time. A jump usually captures two pieces: the one jumped over, and one more of the
 * player's choice.
 *
 * Start with {@link createGame}, list the moves with {@link legalMoves}, make one with {@link play}, and check for the
 * end with {@link outcome}. Use {@link validateMove} for untrusted input. A game is an immutable JSON value, so each
 * move returns a new game.
 *
 * @example
 * import { createGame, hands, outcome, play } from 'hourglass-jump/yote';
 *
 * const game = play(createGame(), '@c3');
 * hands(game); // { red: 11, blue: 12 }
 * outcome(game); // null, because the game is not over
 *
 * @module hourglass-jump/yote
 * @group API: Yoté
 */

export type { Opponent } from '../match/options';
export type { MatchOptions } from '../games/yote/options';
export { formatMove } from '../board/move-text';
export { EngineError, isEngineError } from '../core/errors';
export { otherSide } from '../core/sides';
export type * from '../core/types';
export type { Point } from '../games/yote/rules/board';
export { yote } from '../games/yote/rules/definition';
export { diagram, geometry, hands, pieces, racks, TRADITIONAL } from '../games/yote/rules/game';
export { createGame, formatPosition, restoreGame } from '../games/yote/rules/notation';
export type { Game, GameOptions } from '../games/yote/rules/game';
export { perft } from '../games/yote/play/model';
export { legalMoves, outcome, play, threats, validateMove } from '../games/yote/rules/rules';
