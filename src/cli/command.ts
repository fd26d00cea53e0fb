// The subcommand interface, and helpers that read a command's flags.

import { Worker } from 'node:worker_threads';
import { checkOption, type OptionSpec } from '../core/options';

/** The exit code of a command that succeeded. */
export const SUCCESS = 0;
/** The exit code of a command that ran but refused something, such as an illegal move or a bad record. */
export const REFUSED = 1;
/** The exit code of a command that could not run, because of a bad flag or a file error, for example. */
export const USAGE_ERROR = 2;
/** The exit code after Ctrl+C: by shell convention, 128 plus the number of SIGINT. */
export const INTERRUPTED = 130;

export interface Flag {
  /** The placeholder for the flag's value in the help, such as `FILE`. A flag without one is a boolean switch. */
  readonly value?: string;
  readonly help: string;
}

/** A command's parsed arguments. */
export interface Args {
  readonly positionals: readonly string[];
  readonly flags: Readonly<Record<string, string | boolean | undefined>>;
}

/** A subcommand of the CLI, with its help text. */
export interface Command {
  readonly name: string;
  readonly summary: string;
  /** The positional arguments, in Commander's syntax: `<required>`, `[optional]` or `<several...>`. */
  readonly positionals?: string;
  readonly flags: Readonly<Record<string, Flag>>;
  readonly notes?: string;
  /** Returns the exit code. */
  run(args: Args): number | Promise<number>;
}

export const JSON_FLAG = { json: { help: 'Print the result as JSON.' } };

/** Returns the value of a flag that takes one, or `undefined` if the flag was not given. */
export function textFlag({ flags }: Args, name: string): string | undefined {
  return flags[name] as string | undefined;
}

/** Returns a flag's value as a number that `spec` allows, or `undefined` if the flag was not given. */
export function numberFlag(args: Args, name: string, spec: OptionSpec): number | undefined {
  const text = textFlag(args, name);
  return text === undefined ? undefined : readNumber(`--${name}`, text, spec);
}

/** Parses an integer, and throws `bad-option` unless `spec` allows it. `name` is for the error message. */
export function readNumber(name: string, text: string, spec: OptionSpec): number {
  const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : text;
  checkOption(name, value, spec);
  return value as number;
}

/** Normalises typed text by trimming it, lowercasing it and removing accents. */
export function normaliseWord(text: string): string {
  return text.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

/**
 * Starts a worker thread. The CLI is one bundled file, so the thread runs it too, and `main.ts` dispatches on `role`.
 */
export function startThread<J extends { readonly role: string }>(job: J): Worker {
  return new Worker(new URL(import.meta.url), { workerData: job });
}
