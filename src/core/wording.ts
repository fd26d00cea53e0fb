// Translatable text. A wording is a table of phrases by key, and a phrase can contain `{placeholders}`.

import { fail, isObject, quote } from './errors';

/** The values of a phrase's placeholders, by name. */
export type TextValues = Readonly<Record<string, string | number>>;

/**
 * One translatable message: a string with `{placeholders}`, or a function that builds the string from their values. Use
 * a function for plurals, where the number is passed as `count`.
 */
export type Phrase = string | ((values: TextValues & { readonly count: number }) => string);

/** A translation, such as `fr` from `hourglass-jump/locale/fr`. A missing or empty phrase falls back to English. */
export type Phrases = Readonly<Record<string, Phrase | undefined>>;

/** The option accepted by every function that produces text for players. */
export interface WordingOptions {
  /** The translation to use. Default: English. */
  readonly wording?: Phrases;
}

/** Returns the text for a key, with its placeholders filled in. */
export type Say<K extends string> = (key: K, values?: TextValues) => string;

const NO_WORDING: Phrases = {};

/** A translation has hundreds of phrases, and a controller passes it on several times for each tap. */
const checkedWordings = /* @__PURE__ */ new WeakSet<object>();

/** Throws `bad-option` unless `wording` is omitted, or is an object whose phrases are strings or functions. */
export function checkWording(wording: unknown = NO_WORDING): void {
  if (checkedWordings.has(wording as object)) return;
  if (!isObject(wording)) fail('bad-option', `wording must be an object, not ${quote(wording)}.`);
  for (const key in wording) {
    if (!['string', 'function'].includes(typeof (wording[key] ?? ''))) {
      fail('bad-option', `${key} must be a string or a function, not ${quote(wording[key])}.`);
    }
  }
  checkedWordings.add(wording);
}

/**
 * Creates a function that looks up phrases in `wording`. It falls back to `english` when a phrase is missing or empty,
 * since translation tools export untranslated phrases as empty strings.
 */
export function createTranslator<K extends string>(
  english: Readonly<Record<K, Phrase>>,
  wording: Phrases = NO_WORDING,
): Say<K> {
  checkWording(wording);
  return (key, values = {}) => fill(wording[key], values) || fill(english[key], values);
}

/** Returns a phrase with its placeholders filled in, or an empty string if there is no phrase. */
export function fill(phrase: Phrase | undefined, values: TextValues): string {
  if (typeof phrase === 'function') return phrase(values as Parameters<typeof phrase>[0]);
  if (!phrase) return '';
  // This is several times faster than `replace` with a callback, and each view fills in a label for every point.
  let text = '';
  let copied = 0;
  for (let close = phrase.indexOf('}'); close >= 0; close = phrase.indexOf('}', close + 1)) {
    const open = phrase.lastIndexOf('{', close);
    const name = phrase.slice(open + 1, close);
    if (open < copied || !Object.hasOwn(values, name)) continue;
    text += phrase.slice(copied, open) + String(values[name]);
    copied = close + 1;
  }
  return text + phrase.slice(copied);
}

/** Creates a phrase that uses `one` when `count` is 1, and `many` otherwise. */
export function oneOrMany(one: string, many: string): Phrase {
  return (values) => fill(values.count === 1 ? one : many, values);
}
