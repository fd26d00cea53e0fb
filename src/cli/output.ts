// The CLI's output: results, errors and progress.

import { once } from 'node:events';
import { Help } from 'commander';
import { REFUSED } from './command';

/** Prints a result to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints lines and waits for standard output to drain, so that a slow reader does not make them pile up in memory. */
export async function printAndDrain(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

/** Prints a message or an error to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/**
 * Reports invalid input. Sets the exit code immediately, so that it applies even if a closed pipe ends the CLI early.
 */
export function refuseInput(message?: string): void {
  process.exitCode = REFUSED;
  if (message) warn(message);
}

/** Lays out terms in one column, and their wrapped descriptions in a second, as `--help` does. */
export function formatTable(rows: readonly { readonly term: string; readonly text: string }[]): string {
  const help = new Help();
  const width = Math.max(...rows.map(({ term }) => term.length));
  return rows.map(({ term, text }) => help.formatItem(term, width, text, help)).join('\n');
}

/** A progress bar on standard error, drawn only if that is a terminal. */
export interface ProgressDisplay {
  show(done: number): void;
  clear(): void;
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** Creates a progress bar on standard error. It draws nothing unless that is a terminal. */
export function createProgress(total: number, label = ''): ProgressDisplay {
  let drawnAt = 0;
  return {
    show(done) {
      if (!process.stderr.isTTY || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      process.stderr.write(
        `\r${label}${'█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░')} ${done}/${total}`,
      );
    },
    clear() {
      if (drawnAt) process.stderr.write('\r\x1b[K');
    },
  };
}
