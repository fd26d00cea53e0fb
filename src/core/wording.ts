// Texts by key, with names in braces that stand for values.

import { fail, isObject, quote } from './errors';

/** What the names in a text stand for. */
export type TextValues = Readonly<Record<string, string | number>>;

/** Text with `{names}` in it, or a function of them, as for plurals, whose number is named `count`. */
export type Phrase = string | ((values: TextValues & { readonly count: number }) => string);

/** Phrases by key, such as `fr` from `hourglass-jump/locale/fr`. A key that is left out or empty stays in English. */
export type Phrases = Readonly<Record<string, Phrase | undefined>>;

/** The option of all that gives text to a player. */
export interface WordingOptions {
  /** Default: English. */
  readonly wording?: Phrases;
}

/** Gives the text for a key, with its names filled in. */
export type Say<K extends string = string> = (key: K, values?: TextValues) => string;

export function checkWording(wording: unknown = {}): void {
  if (!isObject(wording)) fail('bad-option', `wording must be an object, not ${quote(wording)}.`);
  for (const key in wording) {
    if (!['string', 'function'].includes(typeof (wording[key] ?? ''))) {
      fail('bad-option', `${key} must be text or a function, not ${quote(wording[key])}.`);
    }
  }
}

/** Speaks from `wording`, and from `english` for the keys that it lacks or, as translation tools do, leaves empty. */
export function speaker<K extends string>(
  english: Readonly<Record<K, Phrase>>,
  wording: Phrases = {},
): Say<K> {
  checkWording(wording);
  return (key, values = {}) => fill(wording[key], values) || (fill(english[key], values) ?? key);
}

function fill(phrase: Phrase | undefined, values: TextValues): string | undefined {
  if (typeof phrase === 'function') return phrase(values as Parameters<typeof phrase>[0]);
  return phrase?.replace(/\{(\w+)\}/g, (asWritten, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : asWritten,
  );
}

/** A phrase with one form for a `count` of 1, and one for any other. */
export function oneOrMany(one: string, many: string): Phrase {
  return (values) => fill(values.count === 1 ? one : many, values) ?? '';
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** The key for a code: `must-jump` gives `mustJump`. */
export function camelCase(code: string): string {
  return code.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}
