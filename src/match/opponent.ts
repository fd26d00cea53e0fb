// Playing against the bot: the bot's turns, and the hints that a player can buy with coins.

import { attempt, checkKind, fail, type Refusal, refuse, unwrap, type Result } from '../core/errors';
import { gameOver, type AnyGame } from '../core/game';
import { checkOption, COUNT } from '../core/options';
import { mix } from '../core/random';
import { type AnyMatch, isTournament } from './match';
import type { AnySettings } from './options';

/** The price of a hint in `coins`, and how long to show it in milliseconds (`showMs`). */
export const HINT: Readonly<Record<'coins' | 'showMs', number>> = /* @__PURE__ */ Object.freeze({
  coins: 20,
  showMs: 2000,
});

/** The options to pass to a game's `chooseMove`. */
interface BotTurn<L> {
  readonly level: L;
  readonly seed: number;
}

type MatchAgainst<L> = AnyMatch<AnyGame, string, AnySettings<L> & AnySettings>;

/** Returns the options for the bot's `chooseMove` if it is the bot's turn, or `null` otherwise. */
export function botTurn<L>(match: MatchAgainst<L>): BotTurn<L> | null {
  checkKind(match, 'match');
  const { opponent, seed }: AnySettings<L> = match.options;
  if (match.status !== 'playing' || typeof opponent === 'string' || opponent.side !== match.game.turn) {
    return null;
  }
  return { level: opponent.level, seed: mix(seed, match.records.length) };
}

/** Returns the bot's move without playing it. Throws `game-over` or `not-your-turn` if the bot is not to move. */
export function botMove<G extends AnyGame, L, M>(
  match: MatchAgainst<L> & { readonly game: G },
  chooseMove: (game: G, options: BotTurn<L>) => M,
): M {
  checkKind(match, 'match');
  if (match.status !== 'playing') unwrap(gameOver());
  return chooseMove(
    match.game,
    botTurn<L>(match) ?? fail('not-your-turn', "It is a person's turn, not the bot's."),
  );
}

/** Returns the reason why the player cannot have a hint now at any price, or `null` if a hint is allowed. */
export function hintRefusal(match: AnyMatch): Refusal | null {
  checkKind(match, 'match');
  if (isTournament(match)) {
    return refuse('no-hints', 'There are no hints in a tournament.');
  }
  if (typeof match.options.opponent === 'string') {
    return refuse('no-hints', 'Hints are sold only against the bot.');
  }
  if (match.status !== 'playing') return gameOver();
  return botTurn(match) ? refuse('not-your-turn', 'Hints are sold only on your own turn.') : null;
}

/**
 * Checks that the player may buy a hint now, and returns the balance after paying for it. It does not find the move or
 * store the balance: call `hint` from the game's `/bot` entry point, and keep the coins in your app.
 *
 * @param wallet - the player's balance before the purchase
 * @returns `{ ok: true, coins, showMs }` with the remaining coins and how many milliseconds to show the hint for, or a
 *   refusal: `no-hints` (in a tournament, or with no bot opponent), `game-over`, `not-your-turn`, `too-few-coins`, or
 *   `bad-option` for an invalid balance
 * @example
 * const sale = buyHint(match, { coins });
 * if (sale.ok) show(hint(match.game), sale.showMs);
 */
export function buyHint(
  match: AnyMatch,
  wallet: { readonly coins: number },
): Result<{ readonly coins: number; readonly showMs: number }> {
  const refusal = hintRefusal(match);
  if (refusal) return refusal;
  const coins = wallet?.coins;
  const checked = attempt(() => checkOption('wallet.coins', coins, COUNT));
  if (!checked.ok) return checked;
  if (coins >= HINT.coins) return { ok: true, coins: coins - HINT.coins, showMs: HINT.showMs };
  const message = `A hint costs ${HINT.coins} coins, and you have ${coins}.`;
  return refuse('too-few-coins', message, { count: HINT.coins });
}
