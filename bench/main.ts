// The entry point of `npm run bench`. Run `npm run bench -- --help` for the list of parts.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { randomGames, validation } from './api';
import {
  deadlines,
  firstCall,
  hintTime,
  levelGames,
  levels,
  shallowSearch,
  slices,
  yoteDepths,
} from './bots';
import { controllers, records } from './apps';
import { chromium } from './chromium';
import { arena, validateCli } from './command';
import { cursor, customBot, search } from './engine';
import { type Build, MissingFeature } from './harness/library';
import { buildRef, UsageError, usesWebAssembly } from './harness/refs';
import { printNote } from './harness/table';
import { perft, perftFallback, perftLibraries } from './perft';
import { advice, blunders, reviews } from './reviews';
import { server } from './server';
import { sizes } from './sizes';
import { hints, solver } from './solver';
import { endings, tactics, tallDuel } from './strength';
import { yoteDuel, yoteEasy, yoteLadder, yotePassive, yoteTop } from './yote-strength';

interface Part {
  readonly run: (against?: Build) => unknown;
  readonly summary: string;
  /** Whether the part needs `--against`, or cannot use it. By default the option is allowed. */
  readonly against?: 'required' | 'refused';
}

const PARTS: Readonly<Record<string, Part>> = {
  perft: { run: perft, summary: 'Move generation, compared with C++' },
  validation: { run: validation, summary: 'Parsing a position, then validating and playing a move' },
  search: { run: search, summary: 'Search speed, compared with C++ and without WebAssembly' },
  levelGames: { run: levelGames, summary: 'Games between the bot levels, compared with C++' },
  levels: { run: levels, summary: 'Time per move at each bot level' },
  shallowSearch: { run: shallowSearch, summary: 'Searches to depth 3' },
  perftFallback: { run: perftFallback, summary: 'Move generation with and without WebAssembly' },
  perftLibraries: {
    run: perftLibraries,
    summary: 'Move generation, compared with chess and draughts libraries',
  },
  randomGames: { run: randomGames, summary: 'Random games through the public functions' },
  cursor: { run: cursor, summary: 'Random games with make and unmake, compared with C++' },
  customBot: { run: customBot, summary: 'Search speed with an evaluation callback' },
  chromium: { run: chromium, summary: 'Search speed in Chromium, which must be installed' },
  hintTime: { run: hintTime, summary: 'Time for a hint' },
  firstCall: { run: firstCall, summary: "Time for a bot's first call in a new process" },
  deadlines: { run: deadlines, summary: 'How closely a search keeps to timeMs', against: 'refused' },
  slices: { run: slices, summary: 'How long a sliced search blocks its thread', against: 'refused' },
  yoteDepths: { run: yoteDepths, summary: 'The depth that each Yoté level reaches', against: 'refused' },
  solver: { run: solver, summary: "The solver's time and memory" },
  sizes: { run: sizes, summary: 'Bundle sizes' },
  controllers: { run: controllers, summary: 'A move through a controller, and a step or seek in a replay' },
  records: { run: records, summary: 'Restoring games, and building and parsing records' },
  validateCli: { run: validateCli, summary: 'Speed and memory of the validate command' },
  arena: { run: arena, summary: 'Speed and memory of the arena command' },
  server: { run: server, summary: 'The example server with 1,000 rooms in play', against: 'refused' },
  reviews: { run: reviews, summary: 'Accuracy and speed of game reviews' },
  blunders: { run: blunders, summary: "How many of the solver's blunders a review finds" },
  advice: { run: advice, summary: "How often a review's advice loses as fast as the faulted move" },
  hints: { run: hints, summary: 'How often a hint on Classic keeps the exact result' },
  endings: { run: endings, summary: 'How many won endings Hard wins against a perfect defence' },
  tactics: { run: tactics, summary: "How often Yoté's level 8 loses a piece in the opening" },
  tallDuel: {
    run: tallDuel,
    summary: '400 Tall games against the ref, at 20 ms a move',
    against: 'required',
  },
  yoteDuel: {
    run: yoteDuel,
    summary: '1,000 Yoté games against the ref under each rule set, at 5 ms a move',
    against: 'required',
  },
  yoteLadder: {
    run: yoteLadder,
    summary: 'Yoté levels 3 to 8, each against two levels lower',
    against: 'refused',
  },
  yotePassive: { run: yotePassive, summary: "Yoté's level 8 against passive players" },
  yoteEasy: { run: yoteEasy, summary: "Yoté's levels 1 to 3 against simple players" },
  yoteTop: {
    run: yoteTop,
    summary: "Yoté's levels 10 and 12, which takes about 15 minutes",
    against: 'refused',
  },
};

const DEFAULT_PARTS = ['perft', 'validation', 'search', 'levelGames'];

function printHelp(): void {
  console.log(`Usage: npm run bench -- [PART...] [--against REF]

With no parts, runs ${DEFAULT_PARTS.join(', ')}. Some of the others take several minutes.

  --against REF   Also build this git ref, and measure it beside the working tree
  --help          Show this help

Parts:`);
  for (const [name, { summary, against }] of Object.entries(PARTS)) {
    const remark = against && { required: ' (needs --against)', refused: ' (no --against)' }[against];
    console.log(`  ${name.padEnd(16)}${summary}${remark ?? ''}`);
  }
}

function readArguments(): { names: string[]; refs: string[]; help: boolean } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { against: { type: 'string', multiple: true }, help: { type: 'boolean', short: 'h' } },
    });
    const names = positionals.length > 0 ? positionals : DEFAULT_PARTS;
    return { names, refs: values.against ?? [], help: values.help ?? false };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

function checkPart(name: string, hasRef: boolean): void {
  if (!Object.hasOwn(PARTS, name)) {
    throw new UsageError(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  }
  const { against } = PARTS[name];
  if (against === 'refused' && hasRef) throw new UsageError(`The part "${name}" does not support --against.`);
  if (against === 'required' && !hasRef) throw new UsageError(`The part "${name}" needs --against REF.`);
}

async function main(): Promise<void> {
  const { names, refs, help } = readArguments();
  if (help) return printHelp();
  if (refs.length > 1) throw new UsageError('--against can be given only once.');
  for (const name of names) checkPart(name, refs.length > 0);
  const against = refs.length > 0 ? buildRef(refs[0]) : undefined;

  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
  console.log('± is a 95% confidence interval. A speed ratio above 1 means that the working tree is faster.');
  if (against && !usesWebAssembly(against)) {
    console.log(`${against.name} has no WebAssembly, so it runs JavaScript in every row.`);
  }
  for (const name of names) {
    console.log(`\n${name}: ${PARTS[name].summary}`);
    try {
      await PARTS[name].run(against);
    } catch (error) {
      if (!(error instanceof MissingFeature)) throw error;
      printNote(`Not measured: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
