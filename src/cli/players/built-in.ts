import type { Player } from '../../arena/play';
import { fail, quote } from '../../core/errors';
import { COUNT } from '../../core/options';
import { pick } from '../../core/random';
import type { SearchOptions } from '../../core/search';
import { MAX_DEPTH } from '../../engine/kernel';
import { ENGINES, GAME_KINDS, MANUALS, type GameKind } from '../../games/index';
import type { PerfectPlay } from '../../games/manual';
import { plainWord, readNumber } from '../command';
import type { Setup } from '../setup';
import { tooSlow } from './contestant';

export const PLAYERS_HELP = `Players:
  random                       either game
  easy, normal, hard           Hourglass Jump
  perfect                      Hourglass Jump on Classic
  level:N                      Yoté's rival, from 1 to 12
  depth:N, nodes:N, time:MS    the search at full strength
  ./my-bot.js                  a module whose default export is a Player
  ugi:COMMAND                  an outside engine`;

export const SEARCH_LIMITS = {
  depth: { range: [1, MAX_DEPTH] },
  nodes: { range: [1, COUNT.range[1]] },
  time: { range: [1, 86_400_000] },
} as const;

/** Reads `depth:N`, `nodes:N` or `time:MS`. Anything else gives `null`. */
export function readSearchLimit(text: string): Pick<SearchOptions, 'depth' | 'nodes' | 'timeMs'> | null {
  const [, kind, amount] = /^(depth|nodes|time)\s*:(.*)$/.exec(plainWord(text)) ?? [];
  if (!kind) return null;
  return { [kind === 'time' ? 'timeMs' : kind]: readNumber(kind, amount, SEARCH_LIMITS[kind as 'time']) };
}

export function builtInPlayer(name: string, setup: Setup, timeoutMs: number): Player {
  const { definition, search, chooseMove } = ENGINES[setup.game];
  const word = plainWord(name);
  if (word === 'random') return (game, { seed }) => pick(definition.legalMoves(game), seed);
  if (word === 'perfect') {
    const judge = perfectJudge(setup);
    return (game) => judge(game).move;
  }
  const owner = GAME_KINDS.find((game) => namesLevel(game, word));
  if (owner) {
    if (!namesLevel(setup.game, word)) {
      fail('bad-option', `${quote(name)} plays only --game ${owner}.\n\n${PLAYERS_HELP}`);
    }
    const spec = MANUALS[setup.game].level;
    const level = spec.range ? readNumber('level', word.slice('level:'.length), spec) : word;
    return (game, { seed }) => chooseMove(game, { level, seed });
  }
  const limit =
    readSearchLimit(word) ?? fail('bad-option', `Unknown player ${quote(name)}.\n\n${PLAYERS_HELP}`);
  if (limit.timeMs) return (game, { seed }) => search(game, { ...limit, seed }).move;
  return (game, { seed }) => {
    const deadline = performance.now() + timeoutMs;
    let isLate = false;
    const { move } = search(game, {
      ...limit,
      seed,
      shouldStop: () => (isLate = performance.now() > deadline),
    });
    if (isLate) throw tooSlow(timeoutMs);
    return move;
  };
}

/** A level goes by its name, or as `level:N`. */
function namesLevel(game: GameKind, word: string): boolean {
  return MANUALS[game].level.choices?.includes(word) ?? word.startsWith('level:');
}

export function perfectJudge({ game, rules }: Setup): PerfectPlay {
  const { definition, perfectPlay } = ENGINES[game];
  return (
    perfectPlay?.(definition.createGame(rules)) ??
    fail('bad-option', 'Perfect play is known only for Hourglass Jump on Classic.')
  );
}
