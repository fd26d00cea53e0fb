// What a subcommand is, how its arguments are read, and how its help is written.

import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { fail, quote } from '../core/errors';
import { checkOption, type OptionSpec } from '../core/options';

export const SUCCESS = 0;
export const REFUSED = 1;
export const WRONG_USE = 2;
export const INTERRUPTED = 130;

export interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

export interface Args {
  readonly words: readonly string[];
  readonly flags: Readonly<Record<string, string | boolean | undefined>>;
}

export interface Command {
  readonly name: string;
  readonly summary: string;
  /** What the help calls its words, with the fewest and the most that it takes. */
  readonly words?: readonly [usage: string, fewest: number, most: number];
  readonly flags: Readonly<Record<string, Flag>>;
  readonly notes?: string;
  /** Returns the exit code. */
  run(args: Args): number | Promise<number>;
}

export const JSON_FLAG = { json: { help: 'Write JSON.' } };

export function readArgs(command: Command, argv: readonly string[]): Args {
  const options = Object.fromEntries(
    Object.entries(command.flags).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  const { tokens } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  const words: string[] = [];
  const flags: Record<string, string | boolean> = {};
  for (const token of tokens) {
    if (token.kind === 'positional') words.push(token.value);
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(options, name)) {
      const allowed = Object.keys(options).map((name) => `--${name}`);
      fail(
        'bad-option',
        `Unknown flag ${quote(rawName)}. The flags of ${command.name} are ${allowed.join(', ')}.`,
      );
    }
    const takesValue = options[name].type === 'string';
    if (takesValue !== (value !== undefined) || value?.startsWith('--')) {
      fail('bad-option', `${rawName} ${takesValue ? 'needs a value' : 'takes no value'}.`);
    }
    flags[name] = value ?? true;
  }
  const [, fewest, most] = command.words ?? ['', 0, 0];
  if (words.length < fewest || words.length > most) {
    const problem =
      words.length > most
        ? `Unexpected ${quote(words[most])}. A value with spaces needs quotes.`
        : 'Something is missing.';
    fail('bad-option', `${problem} ${usageOf(command)}`);
  }
  return { words, flags };
}

export function textFlag({ flags }: Args, name: string): string | undefined {
  return flags[name] as string | undefined;
}

export function numberFlag(args: Args, name: string, spec: OptionSpec): number | undefined {
  const text = textFlag(args, name);
  return text === undefined ? undefined : readNumber(`--${name}`, text, spec);
}

export function readNumber(name: string, text: string, spec: OptionSpec): number {
  const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : text;
  checkOption(name, value, spec);
  return value as number;
}

/** A word as the engine spells it, however it was typed. */
export function plainWord(text: string): string {
  return text.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

function usageOf({ name, words }: Command): string {
  return `Usage: hourglass-jump ${name}${words ? ` ${words[0]}` : ''} [flags]`;
}

export function helpFor(command: Command): string {
  const flags = Object.entries(command.flags).map(([name, { value, help }]) => [
    `--${name} ${value ?? ''}`,
    help,
  ]);
  return [usageOf(command), command.summary, twoColumns(flags), command.notes].filter(Boolean).join('\n\n');
}

export function twoColumns(rows: readonly (readonly string[])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

/** The command is one bundled file, so each thread runs that file too, and `main.ts` looks at its role. */
export function startThread<J extends { readonly role: string }>(job: J): Worker {
  return new Worker(new URL(import.meta.url), { workerData: job });
}
