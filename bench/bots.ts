import { GCProfiler } from 'node:v8';
import { type AnyGame, hourglass } from 'hourglass-jump';
import * as hourglassBot from 'hourglass-jump/bot';
import * as yoteRules from 'hourglass-jump/yote';
import * as yoteBot from 'hourglass-jump/yote/bot';
import { finish } from '../src/engine/task';
import { nodeBound, thinkAtLevel, TOP_LEVEL } from '../src/games/yote/play/levels';
import { figure, inFreshProcess, msOf, quantile, report } from './measure';
import { randomPositions } from './positions';

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

export function hard(): void {
  for (const board of ['classic', 'tall']) {
    const positions = randomPositions(hourglass, { board }, 5000);
    const time = (): number[] =>
      positions.map(({ game }, seed) => msOf(() => hourglassBot.chooseMove(game, { level: 'hard', seed })));
    time();
    const times = time();
    report(
      `${board}, warm, 99th percentile`,
      quantile(times, 0.99),
      'ms',
      ['≤', 1],
      `median ${figure(quantile(times, 0.5))} ms`,
    );
    const firsts = positions.slice(0, 9).map((_, index) =>
      inFreshProcess<number>(`
        import { chooseMove } from 'hourglass-jump/bot';
        const begun = performance.now();
        chooseMove(${JSON.stringify(positions[5 * index].game)}, { level: 'hard', seed: 1 });
        console.log(performance.now() - begun);`),
    );
    report(`${board}, first call, slowest of 9 processes`, Math.max(...firsts), 'ms', ['≤', 25]);
  }
}

/** Every third position of two games between rivals, since random play ends too soon to be typical. */
function yotePositions(): yoteRules.Game[] {
  return [1, 2].flatMap((seed) => {
    const games = [];
    for (let game = yoteRules.createGame({ moveLimit: 27 }); !yoteRules.outcome(game);) {
      if (game.movesMade % 3 === seed) games.push(game);
      game = yoteRules.play(game, yoteBot.chooseMove(game, { level: 5, seed }));
    }
    return games;
  });
}

export function levels(): void {
  const games = yotePositions();
  for (let level = 1; level <= TOP_LEVEL; level++) {
    const times = games.map((game) => msOf(() => yoteBot.chooseMove(game, { level, seed: 1 })));
    // A search that proves the result stops short of its depth, which says nothing of its reach.
    const depths = games
      .map((game) => finish(thinkAtLevel(game, { level, seed: 1 })))
      .filter(({ score }) => Math.abs(score) < 9000)
      .map(({ depth }) => depth);
    const detail = `depth ${figure(mean(depths))} on average, ${Math.min(...depths)} at least, in ${nodeBound(level)} nodes`;
    report(
      `level ${level}, slowest of ${games.length} moves`,
      Math.max(...times),
      'ms',
      level === TOP_LEVEL ? ['≤', 2000] : undefined,
      detail,
    );
  }
}

export function search(): void {
  const tall = randomPositions(hourglass, { board: 'tall' }, 40).map(({ game }) => game);
  const cases: [string, { search(game: AnyGame, options: object): { nodes: number } }, AnyGame[]][] = [
    ['tall', hourglassBot, tall],
    ['yote', yoteBot, yotePositions()],
  ];
  for (const [name, bot, games] of cases) {
    const overruns = [...games, ...games, ...games].map(
      (game) => msOf(() => bot.search(game, { timeMs: 20 })) - 20,
    );
    report(`${name}, worst overrun of ${overruns.length} searches of 20 ms`, Math.max(...overruns), 'ms', [
      '≤',
      5,
    ]);
    const firsts = games.slice(0, 10).map((game) =>
      inFreshProcess<number>(`
        import { search } from 'hourglass-jump${name === 'yote' ? '/yote' : ''}/bot';
        const begun = performance.now();
        search(${JSON.stringify(game)}, { timeMs: 20 });
        console.log(performance.now() - begun - 20);`),
    );
    report(`${name}, the same on the first call, 10 processes`, Math.max(...firsts), 'ms', ['≤', 5]);
    const profiler = new GCProfiler();
    profiler.start();
    const { nodes } = bot.search(games[3], { timeMs: 3000 });
    const collections = profiler.stop().statistics.length;
    report(
      `${name}, garbage collections in 3 s of search`,
      collections,
      '',
      ['≤', 0],
      `${figure(nodes / 3e6)}M nodes/s`,
    );
  }
}

export async function slices(): Promise<void> {
  const games = yotePositions().slice(0, 20);
  const [bot, sliceMs] = [yoteBot.createSlicedBot(), 8];
  const [lengths, ratios]: number[][] = [[], []];
  const { setTimeout } = globalThis;
  globalThis.setTimeout = ((slice: () => void) =>
    setTimeout(() => lengths.push(msOf(slice)))) as typeof setTimeout;
  for (const game of games) {
    const begun = performance.now();
    await bot.hint(game);
    ratios.push((performance.now() - begun) / msOf(() => yoteBot.hint(game)));
  }
  globalThis.setTimeout = setTimeout;
  report(`${lengths.length} slices of ${sliceMs} ms, 99th percentile`, quantile(lengths, 0.99), 'ms', [
    '≤',
    2 * sliceMs,
  ]);
  report('a sliced hint, to a blocking one', quantile(ratios, 0.5), '×', ['≤', 1.5]);
}
