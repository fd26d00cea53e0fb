import { fail, isObject, quote } from './errors';
import { SIDES } from './sides';

/** A value that an option can be set to. */
export type OptionValue = string | number | boolean;

/** What an option allows. With neither `choices` nor `range`, the code that reads the value checks it. */
export interface OptionSpec {
  readonly choices?: readonly OptionValue[];
  /** The least and the greatest whole number allowed. */
  readonly range?: readonly [number, number];
  readonly default?: OptionValue;
  /** A rule that stored games and records leave out while it has its default, as they did before it existed. */
  readonly omitsDefault?: boolean;
}

/** The options of one function, by key. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** Any safe integer, so that `Date.now()` will do. */
export const SEED = { range: [-9007199254740991, 9007199254740991] } as const;

export const COUNT = { range: [0, 9007199254740991] } as const;

export const SWITCH = { choices: [false, true], default: false } as const;

/** A switch for a rule that was added after the stored formats were fixed, and so is stored only while it is on. */
export const LATER_SWITCH = { choices: [false, true], default: false, omitsDefault: true } as const;

export const STARTER = { choices: SIDES, default: 'red' } as const;

/** What any game may start from. */
export const START_OPTIONS = { starter: STARTER, position: {} } as const;

/** The values that `source` has for the keys of `specs`. */
export function pickOptions(specs: OptionSpecs, source: object): Record<string, OptionValue> {
  const entries = Object.keys(specs).map((key) => [key, source[key as keyof object]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Throws `bad-option` unless `spec` allows the value. */
export function checkOption(key: string, value: unknown, { choices, range }: OptionSpec): void {
  if (choices && !choices.includes(value as OptionValue)) {
    fail('bad-option', `${key} must be ${choices.map(quote).join(' or ')}, not ${quote(value)}.`, {
      cause: ['choice', { option: key }],
    });
  }
  if (range && !(Number.isInteger(value) && (value as number) >= range[0] && (value as number) <= range[1])) {
    fail('bad-option', `${key} must be a whole number from ${range.join(' to ')}, not ${quote(value)}.`, {
      cause: ['range', { option: key, least: range[0], most: range[1] }],
    });
  }
}

/** Throws `bad-option` for an unknown key or a wrong value. `undefined` counts as left out. */
export function checkOptions(options: unknown, specs: OptionSpecs): void {
  if (!isObject(options)) fail('bad-option', `Options must be an object, not ${quote(options)}.`);
  for (const key in options) {
    if (!Object.hasOwn(specs, key)) {
      fail('bad-option', `Unknown option ${quote(key)}. The options are ${Object.keys(specs).join(', ')}.`);
    }
    if (options[key] !== undefined) checkOption(key, options[key], specs[key]);
  }
}

/** Checks the options of a function that first had none. As a callback of `map` or `reduce` it gets an index there. */
export function readTrailingOptions<T extends object>(options: unknown, specs: OptionSpecs): Partial<T> {
  if (typeof options === 'number') return {};
  checkOptions(options, specs);
  return options as T;
}

/** Throws `bad-option` if a callback was given and cannot be called. */
export function checkCallback(key: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') {
    fail('bad-option', `${key} must be a function, not ${quote(value)}.`);
  }
}

/** Throws `bad-option` if an option was given and differs from what `source` has already settled. */
export function checkAgrees(key: string, given: unknown, settled: unknown, source: string): void {
  if (given !== undefined && given !== settled) {
    const allowed = settled === undefined ? 'none' : `only ${quote(settled)}`;
    fail('bad-option', `${key} is ${quote(given)}, but ${source} allows ${allowed}.`, {
      cause: [source === 'the position' ? 'position' : 'preset', { option: key }],
    });
  }
}
