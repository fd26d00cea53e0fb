// The CLI's output: results, errors and progress.

import { Help } from 'commander';
import { CONTROLS } from '../core/markup';
import { REFUSED, USAGE_ERROR } from './command';

/**
 * Returns text as it should be written to `stream`. For a terminal, control characters become escapes such as `\u001b`,
 * so that text from a file cannot move the cursor or run a terminal's commands. Files and pipes get the exact text.
 */
export function harmless(text: string, stream: { readonly isTTY?: boolean }): string {
  if (!stream.isTTY) return text;
  return text.replace(CONTROLS, (char) =>
    '\n\t'.includes(char) ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes text and a line break to `stream`, harmlessly. `onWritten` is called once the stream has taken them. */
export function writeLine(stream: NodeJS.WriteStream, text: string, onWritten?: () => void): void {
  stream.write(`${harmless(text, stream)}\n`, onWritten);
}

/** Prints a result to standard output. */
export function print(text: string): void {
  writeLine(process.stdout, text);
}

/** Prints lines and waits until they are written, so that a slow reader does not make them pile up in memory. */
export async function printAndDrain(lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return;
  await new Promise<void>((resolve) => writeLine(process.stdout, lines.join('\n'), resolve));
}

/** Prints a message or an error to standard error. */
export function warn(text: string): void {
  writeLine(process.stderr, text);
}

let hasOutputFile = false;

/** Says that the command also writes a file, so it must finish even if nobody reads its standard output. */
export function noteOutputFile(): void {
  hasOutputFile = true;
}

/** Handles a failed write to standard output. The reader of a pipe, such as `head`, may simply have seen enough. */
export function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') {
    warn(`Cannot write the output: ${error.message}`);
    process.exit(USAGE_ERROR);
  }
  if (!hasOutputFile) process.exit();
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

/** Shows on standard error how far a long task has come. */
export interface ProgressDisplay {
  show(done: number): void;
  clear(): void;
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** How often a status line is added to a log, where it cannot be redrawn. */
const LOG_MS = 10_000;

/** Creates a progress bar. It draws nothing unless standard error is a terminal. */
export function createProgress(total: number, label = ''): ProgressDisplay {
  if (!process.stderr.isTTY) return { show: () => undefined, clear: () => undefined };
  return createStatusLine(
    (done) => `${label}${'█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░')} ${done}/${total}`,
  );
}

/** Creates a line that is redrawn in a terminal, and repeated now and then in a file or a pipe. */
export function createStatusLine(textOf: (done: number) => string): ProgressDisplay {
  const { stderr } = process;
  let drawnAt = 0;
  return {
    show(done) {
      if (Date.now() - drawnAt < (stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
      drawnAt = Date.now();
      stderr.write(stderr.isTTY ? `\r${textOf(done)}\x1b[K` : `${textOf(done)}\n`);
    },
    clear() {
      if (drawnAt && stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
