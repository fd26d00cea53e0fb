// How long the bots keep a player waiting.

import { GCProfiler } from 'node:v8';
import type { AnyGame } from 'hourglass-jump';
import * as yoteBot from 'hourglass-jump/yote/bot';
import { MATE_THRESHOLD } from '../src/engine/constants';
import { runToCompletion } from '../src/engine/task';
import { nodeBound, thinkAtLevel, TOP_LEVEL } from '../src/games/yote/play/levels';
import { compileBaseline } from './harness/baseline';
import { coldCalls, compare, refCells, refHeader, type Row, slowest } from './harness/compare';
import {
  type Build,
  CLASSIC,
  CURRENT,
  loadBot,
  loadRules,
  TALL,
  type Variant,
  YOTE,
} from './harness/library';
import { inChildProcess } from './harness/process';
import { loadBots } from './harness/refs';
import { formatEstimate, formatNumber, printNote, printTable } from './harness/table';
import { meanOf, speedRatio, statisticsOf, timeAsyncCall, timeCall, timeEach } from './harness/timing';
import { yotePositions } from './positions';
import { randomPositions } from './random';

const YOTE_LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

async function randomPositionsOf(variant: Variant, count: number): Promise<AnyGame[]> {
  const rules = await loadRules(CURRENT, variant);
  return randomPositions(rules, variant.options, count).map(({ game }) => game);
}

function latencyHeader(against?: Build): string[] {
  return ['', 'positions', 'mean ms', '99th percentile', 'slowest', ...refHeader(against)];
}

/** A row under `latencyHeader`, from the milliseconds of each build. */
function latencyRow(label: string, times: number[][]): string[] {
  const { samplesCount, p99, max } = statisticsOf(times[0]);
  return [
    label,
    String(samplesCount),
    formatEstimate(meanOf(times[0])),
    // With few positions, the 99th percentile is only the slowest one again.
    samplesCount >= 100 ? formatNumber(p99) : '-',
    formatNumber(max),
    ...refCells(times),
  ];
}

export async function levelGames(against?: Build): Promise<void> {
  const baseline = compileBaseline();
  const gamesOf = (variant: Variant, levels: readonly (string | number)[], games: number) => (build: Build) =>
    inChildProcess('levelGames', { build, variant, levels, games });
  const rows = [CLASSIC, TALL].map((variant) => ({
    label: `${variant.name}, Hard against Normal`,
    contender: gamesOf(variant, ['hard', 'normal'], 50),
    baseline: baseline?.levelGames(variant, 500),
  }));
  const yoteRows = [1, 2, 3].map((level) => ({
    label: `Yoté, level ${level}`,
    contender: gamesOf(YOTE, [level, level], 10),
  }));
  await compare({ unit: 'moves/s', rows: [...rows, ...yoteRows], baselineName: 'C++', against });
}

export async function shallowSearch(against?: Build): Promise<void> {
  const rows = [CLASSIC, TALL, YOTE].map((variant) => ({
    label: variant.name,
    contender: (build: Build) => inChildProcess('shallowSearch', { build, variant, depth: 3 }),
  }));
  await compare({ unit: 'searches/s', rows, against });
}

export async function levels(against?: Build): Promise<void> {
  const rows: string[][] = [];
  async function measure(
    variant: Variant,
    level: string | number,
    games: AnyGame[],
    warmups: number,
  ): Promise<void> {
    const bots = await loadBots(against, variant, 'chooseMove');
    const players = bots.map((bot) => (seed: number) => bot.chooseMove(games[seed], { level, seed }));
    const seeds = [...games.keys()];
    timeEach(seeds.slice(0, warmups), players);
    rows.push(latencyRow(`${variant.name}, level ${level}`, timeEach(seeds, players)));
  }

  for (const variant of [CLASSIC, TALL]) {
    const games = await randomPositionsOf(variant, 2000);
    for (const level of ['easy', 'normal', 'hard']) await measure(variant, level, games, games.length);
  }
  const games = yotePositions();
  const everyThirdGame = games.filter((_, index) => index % 3 === 0);
  for (const level of YOTE_LEVELS) {
    // The lower levels warm up the search for the higher ones, which are too slow to run in every position.
    await measure(YOTE, level, level <= 9 ? games : everyThirdGame, level <= 5 ? games.length : 0);
  }
  printTable(latencyHeader(against), rows);
  printNote('The margin of a mean includes the differences between positions.');
}

/** This reads the source, because the package does not report how deep a level searched. */
export function yoteDepths(): void {
  const games = yotePositions();
  const rows = YOTE_LEVELS.map((level) => {
    const [times] = timeEach(games, [(game) => yoteBot.chooseMove(game, { level, seed: 1 })]);
    // A search that proves a win or a loss stops early, so its depth says nothing about the level.
    const depths = games
      .map((game) => runToCompletion(thinkAtLevel(game, { level, seed: 1 })))
      .filter(({ score }) => Math.abs(score) < MATE_THRESHOLD)
      .map(({ depth }) => depth);
    const meanDepth = depths.reduce((sum, depth) => sum + depth) / depths.length;
    const figures = [nodeBound(level), meanDepth, Math.min(...depths), Math.max(...times)];
    return [`level ${level}`, ...figures.map(formatNumber)];
  });
  printTable([`${games.length} positions`, 'node limit', 'mean depth', 'least depth', 'slowest ms'], rows);
}

export async function hintTime(against?: Build): Promise<void> {
  const rows: string[][] = [];
  for (const variant of [TALL, YOTE]) {
    const games = await randomPositionsOf(variant, 30);
    const hints = (await loadBots(against, variant, 'hint')).map((bot) => (game: AnyGame) => bot.hint(game));
    rows.push(latencyRow(variant.name, timeEach(games, hints)));
  }
  printTable(latencyHeader(against), rows);
}

export async function firstCall(against?: Build): Promise<void> {
  const rows: Row[] = [];
  for (const variant of [CLASSIC, TALL]) {
    // Each new process gets a different position, and the working tree and the ref get the same ones.
    const games = await randomPositionsOf(variant, 45);
    rows.push({
      label: `${variant.name}, a move by Hard`,
      contender: (build) => {
        let processes = 0;
        const options = { level: 'hard', seed: 1 };
        return () => {
          const game = games[5 * processes++];
          return inChildProcess('botCall', { build, variant, method: 'chooseMove', options, game })();
        };
      },
    });
  }
  const calls = [
    { label: 'a search of one node', method: 'search', options: { nodes: 1 } },
    { label: 'a search of 20 ms', method: 'search', options: { timeMs: 20 } },
    { label: 'a hint', method: 'hint', options: {} },
  ] as const;
  for (const { label, method, options } of calls) {
    for (const variant of [TALL, YOTE]) {
      rows.push({
        label: `${variant.name}, ${label}`,
        contender: (build) => inChildProcess('botCall', { build, variant, method, options }),
      });
    }
  }
  await compare({ unit: 'ms', show: 'time', rows, against, plan: coldCalls(9), extraColumns: { slowest } });
}

export async function deadlines(): Promise<void> {
  const cases = [
    { variant: TALL, games: await randomPositionsOf(TALL, 40) },
    { variant: YOTE, games: yotePositions() },
  ];
  const rows: string[][] = [];
  for (const { variant, games } of cases) {
    const bot = await loadBot(CURRENT, variant, 'search');
    const [times] = timeEach([...games, ...games, ...games], [(game) => bot.search(game, { timeMs: 20 })]);
    // A garbage collection in the middle of a search could make it miss its deadline.
    const profiler = new GCProfiler();
    profiler.start();
    bot.search(games[3], { timeMs: 3000 });
    const collections = profiler.stop().statistics.length;
    rows.push([variant.name, ...[times.length, Math.max(...times), collections].map(formatNumber)]);
  }
  printTable(['', 'searches of 20 ms', 'slowest ms', 'garbage collections in a 3 s search'], rows);
}

export async function slices(): Promise<void> {
  const slicedBot = yoteBot.createSlicedBot({ sliceMs: 8 });
  const sliceTimes: number[] = [];
  const slicedTimes: number[] = [];
  const blockingTimes: number[] = [];
  // The bot schedules each slice with setTimeout, so wrapping setTimeout times the slices.
  const { setTimeout } = globalThis;
  globalThis.setTimeout = ((slice: () => void) =>
    setTimeout(() => sliceTimes.push(timeCall(slice).ms))) as typeof setTimeout;
  try {
    for (const game of yotePositions().slice(0, 20)) {
      slicedTimes.push(await timeAsyncCall(() => slicedBot.hint(game)));
      blockingTimes.push(timeCall(() => yoteBot.hint(game)).ms);
    }
  } finally {
    globalThis.setTimeout = setTimeout;
  }
  printTable(
    ['Yoté hints in slices of 8 ms', ''],
    [
      [`99th percentile of ${sliceTimes.length} slices`, `${formatNumber(statisticsOf(sliceTimes).p99)} ms`],
      [
        'total time, relative to a blocking hint',
        formatEstimate(speedRatio(blockingTimes, slicedTimes), '×'),
      ],
    ],
  );
}
