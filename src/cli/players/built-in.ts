import type { Player } from '../../arena/play';
import { fail, quote } from '../../core/errors';
import { COUNT } from '../../core/options';
import { pick } from '../../core/random';
import type { SearchOptions } from '../../core/search';
import { MAX_DEPTH } from '../../engine/kernel';
import { chooseMove } from '../../games/hourglass/bot';
import { LEVEL, type Level } from '../../games/hourglass/play/levels';
import type { Game } from '../../games/hourglass/rules/game';
import { probe, solveClassic, type Probe, type Solution } from '../../games/hourglass/solver';
import * as yoteBot from '../../games/yote/bot';
import { LEVEL as YOTE_LEVEL } from '../../games/yote/play/levels';
import type { Game as YoteGame } from '../../games/yote/rules/game';
import { plainWord, readNumber } from '../command';
import { ENGINES, type Setup } from '../setup';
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
  const { definition, search } = ENGINES[setup.game];
  const word = plainWord(name);
  const onlyFor = (game: Setup['game']): void => {
    if (setup.game !== game) {
      fail('bad-option', `${quote(name)} plays only --game ${game}.\n\n${PLAYERS_HELP}`);
    }
  };
  if (word === 'random') return (game, { seed }) => pick(definition.legalMoves(game), seed);
  if (word === 'perfect') {
    const judge = perfectJudge(setup);
    return (game) => judge(game as Game).move;
  }
  if (LEVEL.choices.includes(word as Level)) {
    onlyFor('hourglass');
    return (game, { seed }) => chooseMove(game as Game, { level: word as Level, seed });
  }
  if (word.startsWith('level:')) {
    onlyFor('yote');
    const level = readNumber('level', word.slice('level:'.length), YOTE_LEVEL);
    return (game, { seed }) => yoteBot.chooseMove(game as YoteGame, { level, seed });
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

/** Solves on first use. */
export function perfectJudge({ game, rules }: Setup): (game: Game) => Probe {
  const { board, mustJump, safeCentre } = ENGINES[game].definition.createGame(rules) as Game;
  if (board !== 'classic') fail('bad-option', 'Perfect play is known only for Hourglass Jump on Classic.');
  let solution: Solution | undefined;
  return (game) => probe((solution ??= solveClassic({ mustJump, safeCentre })), game);
}
