import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { Bench } from 'tinybench';

export const CLI = 'dist/cli.js';

/** A target: at least, or at most. */
export type Target = readonly ['≥' | '≤', number];

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function report(name: string, value: number, unit: string, target?: Target, detail = ''): void {
  const isMet = target && (target[0] === '≥' ? value >= target[1] : value <= target[1]);
  const verdict = target ? `${target[0]} ${target[1]} ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(
    `  ${name.padEnd(48)}${`${figure(value)} ${unit}`.padStart(16)}  ${verdict.padEnd(15)}${detail}`.trimEnd(),
  );
}

/** Does a batch of work, and says how many things it did. It may also say how long that took it. */
export type Work = () => number | { readonly count: number; readonly ms: number };

const ROUNDS = 15;

/** Things a second, in each round of a race. */
export type Rates = readonly number[];

export const median = (rates: Rates): number => quantile(rates, 0.5);

/** Round by round, since the machine's speed drifts from one round to another. */
export function ratio(ours: Rates, theirs: Rates): number {
  return median(ours.map((rate, round) => rate / theirs[round]));
}

/** The contenders take turns, so that a busy spell of the machine hits all alike. */
export function race(...contenders: Work[]): Rates[] {
  const rates = contenders.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach((work, index) => {
      let count = 0;
      const bench = new Bench({
        time: 100,
        iterations: 1,
        warmup: round === 0,
        warmupIterations: 1,
        throws: true,
      });
      bench.add('work', () => {
        const done = work();
        count = typeof done === 'number' ? done : done.count;
        return typeof done === 'number' ? undefined : { overriddenDuration: done.ms };
      });
      const [{ result }] = bench.runSync();
      if (result.state === 'completed') rates[index].push((1000 * count) / result.latency.p50);
    });
  }
  return rates;
}

export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export function msOf(work: () => unknown): number {
  const begun = performance.now();
  work();
  return performance.now() - begun;
}

/** Runs a module in a new process, where nothing is warm, and parses the JSON that it prints. */
export function inFreshProcess<T>(code: string): T {
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' }),
  ) as T;
}

export function buildBaseline(): string {
  mkdirSync('build', { recursive: true });
  execFileSync('g++', [
    '-O3',
    '-march=native',
    '-std=c++20',
    'bench/native/baseline.cpp',
    '-o',
    'build/baseline',
  ]);
  return 'build/baseline';
}

/** Numbers from 0 up to `below`, the same ones in every run. */
export function dice(): (below: number) => number {
  let state = 1;
  // In integers throughout, so that rolling takes next to none of the time that is measured.
  return (below) => ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 16) % below;
}
