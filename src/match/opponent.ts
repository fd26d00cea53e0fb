// The bot's part in a match: its turns, and the hints that are sold against it.

import { attempt, checkKind, fail, refuse, unwrap, type Result } from '../core/errors';
import { gameOver } from '../core/game';
import type { Move } from '../core/move';
import { checkOption, COUNT } from '../core/options';
import { mix } from '../core/random';
import { chooseMove, type BotOptions } from '../games/hourglass/bot';
import type { Point } from '../games/hourglass/rules/board';
import type { Match } from './match';

/** What a hint costs, and how long it is shown. */
export const HINT: Readonly<Record<'coins' | 'showMs', number>> = { coins: 20, showMs: 2000 };

/** On the bot's turn, the options for `chooseMove` that give its move, as in a worker. Otherwise `null`. */
export function botTurn(match: Match): Required<BotOptions> | null {
  checkKind(match, 'match');
  const { options, status, game, records } = match;
  const { opponent, seed } = options;
  if (status !== 'playing' || typeof opponent === 'string' || opponent.side !== game.turn) return null;
  return { level: opponent.level, seed: mix(seed, records.length) };
}

/**
 * The bot's move, to pass to `playMatch`.
 *
 * @throws `game-over` or `not-your-turn`
 */
export function botMove(match: Match): Move<Point> {
  checkKind(match, 'match');
  if (match.status !== 'playing') unwrap(gameOver());
  return chooseMove(
    match.game,
    botTurn(match) ?? fail('not-your-turn', "It is a person's turn, not the bot's."),
  );
}

/**
 * Sells a hint. The app keeps the wallet, and `hint` from `/bot` finds the move.
 *
 * @returns the coins that are left and how long to show the move, or the reason why there is no sale
 * @example
 * const sale = buyHint(match, { coins });
 * if (sale.ok) show(hint(match.game), sale.showMs);
 */
export function buyHint(
  match: Match,
  wallet: { readonly coins: number },
): Result<{ readonly coins: number; readonly showMs: number }> {
  checkKind(match, 'match');
  if (match.options.tournament) return refuse('no-hints', 'There are no hints in a tournament.');
  if (typeof match.options.opponent === 'string') {
    return refuse('no-hints', 'Hints are sold only against the bot.');
  }
  if (match.status !== 'playing') return gameOver();
  if (botTurn(match)) return refuse('not-your-turn', 'Hints are sold only on your own turn.');
  return attempt(() => {
    const coins = wallet?.coins;
    checkOption('wallet.coins', coins, COUNT);
    if (coins < HINT.coins) fail('too-few-coins', `A hint costs ${HINT.coins} coins, and you have ${coins}.`);
    return { coins: coins - HINT.coins, showMs: HINT.showMs };
  });
}
