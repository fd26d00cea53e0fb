// The players that ship with the CLI: the bot levels, the search and the solver.

import type { Player } from '../../arena/player';
import { fail, quote } from '../../core/errors';
import { COUNT } from '../../core/options';
import { pick } from '../../core/random';
import type { SearchOptions } from '../../core/search';
import { MAX_DEPTH } from '../../engine/constants';
import { GAME_KINDS, type GameKind, GAME_METADATA } from '../../games/index';
import { ENGINES } from '../engines';
import { normaliseWord, readNumber } from '../command';
import { checkSolvedWhole, type Setup, solutionFor } from '../setup';
import { type Limits, type ManagedPlayer, playerError, tooSlow } from './supervise';

/** The section of the help that lists the kinds of player. */
export const PLAYERS_HELP = `Players:
  random                       random legal moves, in either game
  easy, normal, hard           the Hourglass Jump bot, at that level
  perfect                      perfect play, for Hourglass Jump on the Classic board
  level:N                      the Yoté bot, at a level from 1 to 12 (implies --game yote)
  depth:N, nodes:N, time:MS    the full-strength search, with that limit per move
  search                       the full-strength search, for as long as the clock allows
  ./my-bot.js?depth=3          a module that default-exports a Player, with optional parameters
  ugi:COMMAND                  an external engine that speaks the Universal Game Interface (UGI)`;

/** The allowed numbers in `depth:N`, `nodes:N` and `time:MS`. */
export const SEARCH_LIMITS = {
  depth: { range: [1, MAX_DEPTH] },
  nodes: { range: [1, COUNT.range[1]] },
  time: { range: [1, 86_400_000] },
} as const;

/** Parses `depth:N`, `nodes:N` or `time:MS`. Returns `null` for any other text. */
export function readSearchLimit(text: string): Pick<SearchOptions, 'depth' | 'nodes' | 'timeMs'> | null {
  const [, kind, amount] = /^(depth|nodes|time)\s*:(.*)$/.exec(normaliseWord(text)) ?? [];
  if (!kind) return null;
  return { [kind === 'time' ? 'timeMs' : kind]: readNumber(kind, amount, SEARCH_LIMITS[kind as 'time']) };
}

/** Returns the library's player with this name, such as `random` or `depth:6`, or throws `bad-option`. */
export function builtInPlayer(name: string, setup: Setup, { timeoutMs, endgames }: Limits): ManagedPlayer {
  const { definition, chooseMove, search } = ENGINES[setup.game];
  const word = normaliseWord(name);
  if (word === 'random') return { play: (game, { seed }) => pick(definition.legalMoves(game), seed) };
  if (word === 'perfect') {
    checkSolvedWhole(setup);
    return solving(
      () => solutionFor(setup),
      (solution) => (game) => search(game, { solution }).move,
    );
  }
  const owner = GAME_KINDS.find((game) => namesLevel(game, word));
  if (owner) {
    if (!namesLevel(setup.game, word)) {
      fail('bad-option', `${quote(name)} plays only --game ${owner}.\n\n${PLAYERS_HELP}`);
    }
    const spec = GAME_METADATA[setup.game].level;
    const level = spec.range ? readNumber('level', word.slice('level:'.length), spec) : word;
    return { play: (game, { seed, timeMs }) => chooseMove(game, { level, seed, timeMs }) };
  }
  const limit =
    word === 'search'
      ? {}
      : (readSearchLimit(word) ?? fail('bad-option', `Unknown player ${quote(name)}.\n\n${PLAYERS_HELP}`));
  return solving(
    () => (endgames ? solutionFor(setup, endgames) : undefined),
    (solution) => searchingPlayer(setup, { ...limit, solution }, timeoutMs),
  );
}

/** Wraps a player that needs a solution. Solving is slow, so `prepare` does it before any clock starts. */
function solving(
  solve: () => object | undefined,
  playerWith: (solution: object | undefined) => Player,
): ManagedPlayer {
  let player: Player | undefined;
  function ready(): Player {
    player ??= playerWith(solve());
    return player;
  }
  return {
    play: (game, context) => ready()(game, context),
    async prepare() {
      ready();
    },
  };
}

/** Whether a player name selects the full-strength search. */
export function isSearchPlayer(name: string): boolean {
  return normaliseWord(name) === 'search' || readSearchLimit(name) !== null;
}

function searchingPlayer(setup: Setup, limit: SearchOptions, timeoutMs: number): Player {
  const { search } = ENGINES[setup.game];
  return (game, { seed, timeMs: allowedMs = Infinity }) => {
    const timeMs = Math.min(limit.timeMs ?? Infinity, allowedMs);
    if (timeMs < Infinity) return search(game, { ...limit, seed, timeMs }).move;
    if (!limit.depth && !limit.nodes) return search(game, { ...limit, seed }).move;
    const deadline = performance.now() + timeoutMs;
    let isLate = false;
    const { move } = search(game, {
      ...limit,
      seed,
      shouldStop() {
        isLate = performance.now() > deadline;
        return isLate;
      },
    });
    if (isLate) throw playerError(tooSlow(timeoutMs));
    return move;
  };
}

/** Returns the game of the first player that plays only one game, such as `level:3`, or `undefined` if there is none. */
export function gameOfPlayers(names: readonly string[]): GameKind | undefined {
  return names.flatMap((name) => GAME_KINDS.filter((game) => namesLevel(game, normaliseWord(name))))[0];
}

/** Whether `word` names a bot level of `game`, either by name (`easy`) or by number (`level:3`). */
function namesLevel(game: GameKind, word: string): boolean {
  return GAME_METADATA[game].level.choices?.includes(word) ?? word.startsWith('level:');
}
