// Declarative specs for options, and the functions that validate an options object against them.

import { fail, isObject, quote } from './errors';
import { SIDES } from './sides';

/** A value that an option can be set to. */
export type OptionValue = string | number | boolean;

/**
 * Describes the values that an option accepts. If it has neither `choices` nor `range`, the function that takes the
 * option validates the value itself.
 */
export interface OptionSpec {
  /** The allowed values. */
  readonly choices?: readonly OptionValue[];
  /** The minimum and maximum of an integer option, both inclusive. */
  readonly range?: readonly [number, number];
  /** The value used when the option is omitted. */
  readonly default?: OptionValue;
  /** If `true`, stored games and records omit this rule while it has its default value. */
  readonly omitsDefault?: boolean;
}

/** The specs of all the options that one function accepts, keyed by option name. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** A random seed. Any safe integer is allowed, so `Date.now()` works as a seed. */
export const SEED = { range: [-9007199254740991, 9007199254740991] } as const;

/** Any non-negative safe integer. */
export const COUNT = { range: [0, 9007199254740991] } as const;

/** A boolean option that is off by default. */
export const SWITCH = { choices: [false, true], default: false } as const;

/**
 * A boolean rule that was added after the storage formats were frozen. It is stored only when it is on, so that games
 * which don't use it keep the same JSON.
 */
export const LATER_SWITCH = { choices: [false, true], default: false, omitsDefault: true } as const;

/** The spec of the `starter` option: the side that moves first. */
export const STARTER = { choices: SIDES, default: 'red' } as const;

/** The options that set the starting position, in every game. */
export const START_OPTIONS = { starter: STARTER, position: {} } as const;

/** Copies from `source` the options that `specs` lists, skipping those that are `undefined`. */
export function pickOptions(specs: OptionSpecs, source: object): Record<string, OptionValue> {
  const entries = Object.keys(specs).map((key) => [key, source[key as keyof object]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Throws `bad-option` unless `spec` allows the value. */
export function checkOption(key: string, value: unknown, { choices, range }: OptionSpec): void {
  if (choices && !choices.includes(value as OptionValue)) {
    fail('bad-option', `${key} must be ${choices.map(quote).join(' or ')}, not ${quote(value)}.`, {
      cause: ['choiceCause', { option: key }],
    });
  }
  if (range && !(Number.isInteger(value) && (value as number) >= range[0] && (value as number) <= range[1])) {
    fail('bad-option', `${key} must be a whole number from ${range.join(' to ')}, not ${quote(value)}.`, {
      cause: ['rangeCause', { option: key, least: range[0], most: range[1] }],
    });
  }
}

/** Throws `bad-option` for an unknown key or an invalid value. A value of `undefined` counts as omitted. */
export function checkOptions(options: unknown, specs: OptionSpecs): void {
  if (!isObject(options)) fail('bad-option', `Options must be an object, not ${quote(options)}.`);
  for (const key in options) {
    if (!Object.hasOwn(specs, key)) {
      fail('bad-option', `Unknown option ${quote(key)}. The options are ${Object.keys(specs).join(', ')}.`);
    }
    if (options[key] !== undefined) checkOption(key, options[key], specs[key]);
  }
}

/** Throws `bad-option` if `value` is neither a function nor `undefined`. */
export function checkCallback(key: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') {
    fail('bad-option', `${key} must be a function, not ${quote(value)}.`);
  }
}

/**
 * Throws `bad-option` if an option was given and conflicts with the value that something else requires.
 *
 * @param source - What requires the value, as the message should name it, such as `'the position'`.
 */
export function checkAgrees(key: string, given: unknown, required: unknown, source: string): void {
  if (given !== undefined && given !== required) {
    const allowed = required === undefined ? 'none' : `only ${quote(required)}`;
    fail('bad-option', `${key} is ${quote(given)}, but ${source} allows ${allowed}.`, {
      cause: [source === 'the position' ? 'positionCause' : 'presetCause', { option: key }],
    });
  }
}
