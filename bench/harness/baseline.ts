// Compiles and runs the C++ programs in bench/native. They time themselves, so their start-up is not counted.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Contender, Sample } from './compare';
import type { Variant } from './library';
import { printNote } from './table';

const PROGRAM = 'build/baseline';
const LEVELS_PROGRAM = 'build/levels';

let isCompiled = false;

export interface Baseline {
  perft(variant: Variant, depth: number): Contender;
  playouts(variant: Variant, games: number): Contender;
  search(variant: Variant, nodes: number): Contender;
  /** Hard against Normal, with our evaluation and plain alpha-beta. */
  levelGames(variant: Variant, games: number): Contender;
}

/** Without g++, prints a note and returns undefined. */
export function compileBaseline(): Baseline | undefined {
  if (spawnSync('g++', ['--version']).error) {
    printNote('The C++ column is left out, because g++ was not found.');
    return undefined;
  }
  if (!isCompiled) {
    mkdirSync('build', { recursive: true });
    for (const program of [PROGRAM, LEVELS_PROGRAM]) {
      const source = `bench/native/${basename(program)}.cpp`;
      execFileSync('g++', ['-O3', '-march=native', '-std=c++20', source, '-o', program]);
    }
    isCompiled = true;
  }
  return {
    perft: (variant, depth) => () => ({
      isNative: true,
      run: () => runCommand(variant, 'perft', depth, 'leaves'),
    }),
    playouts: (variant, games) => () => ({
      isNative: true,
      run: () => runCommand(variant, 'playouts', games, 'moves'),
    }),
    search: (variant, nodes) => () => ({ isNative: true, run: () => runSearch(variant, nodes) }),
    levelGames: (variant, games) => () => ({ isNative: true, run: () => runLevels(variant, games) }),
  };
}

function runLevels(variant: Variant, games: number): Sample {
  const output = execFileSync(LEVELS_PROGRAM, [variant.id, String(games)], { encoding: 'utf8' });
  const [microsecondsPerPly, pliesPerGame] = output.split(' ').map(Number);
  const count = games * pliesPerGame;
  return { count, ms: (count * microsecondsPerPly) / 1000 };
}

function runCommand(variant: Variant, command: string, argument: number, counted: string): Sample {
  const output = execFileSync(PROGRAM, [variant.id, command, String(argument)], { encoding: 'utf8' });
  const report = JSON.parse(output) as Record<string, number>;
  return { count: report[counted], ms: 1000 * report.seconds };
}

/** Reads the nodes and the time from the `info` line of the last depth that the search completed. */
function runSearch(variant: Variant, nodes: number): Sample {
  const output = execFileSync(PROGRAM, [variant.id], { input: `go nodes ${nodes}\n`, encoding: 'utf8' });
  const lastInfo = [...output.matchAll(/nodes (\d+) time (\d+)/g)].at(-1);
  if (!lastInfo) throw new Error(`The baseline completed no depth:\n${output}`);
  return { count: Number(lastInfo[1]), ms: Number(lastInfo[2]) };
}
