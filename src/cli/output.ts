// What the command prints: results, errors and progress.

import { once } from 'node:events';
import { REFUSED } from './command';

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function printInStep(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

/** Progress and errors go to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Sets the exit code at once, so that it holds even if a reader such as `head` ends the command early. */
export function refuseInput(message?: string): void {
  process.exitCode = REFUSED;
  if (message) warn(message);
}

/** A bar on standard error, drawn only for a terminal. */
export interface Progress {
  show(done: number): void;
  clear(): void;
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

export function createProgress(total: number, label = ''): Progress {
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
