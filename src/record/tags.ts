// Validates a record's tags, and maps rule options to tag names.

import { fail, isObject, quote } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';

/** A record's metadata as values by tag name, such as `{ Event: 'Club night' }`. */
export type Tags = Readonly<Record<string, string>>;

/** The most custom tags in a record. Reserved tags, such as `Game`, do not count. */
export const MAX_TAGS = 200;

/** The most characters in one comment or one tag's value. */
export const MAX_TEXT_LENGTH = 100_000;

/** Returns the tag name of a rule option: `MustJump` for `mustJump`. */
export function tagOf(key: string): string {
  return key[0].toUpperCase() + key.slice(1);
}

/** Returns the key of the rule option with this name, ignoring case, or `undefined` if there is none. */
export function ruleKey(definition: Pick<GameDefinition, 'ruleOptions'>, name: string): string | undefined {
  return Object.keys(definition.ruleOptions).find((key) => key.toLowerCase() === name.toLowerCase());
}

/**
 * Whether `formatRecord` generates this tag itself. A rule that is absent from `start` generates no tag, so its name is
 * not reserved: records from before the rule was added may use that name for a custom tag.
 */
function isReservedTag(
  definition: Pick<GameDefinition, 'ruleOptions'>,
  start: AnyGame,
  name: string,
): boolean {
  const key = ruleKey(definition, name);
  return key ? key in start : ['game', 'position', 'result'].includes(name.toLowerCase());
}

/** Throws unless `text` is a string within the length limit. `what` names the value in the error message. */
export function checkText(what: string, text: unknown): asserts text is string {
  if (typeof text !== 'string') fail('bad-record', `${what} must be text, not ${quote(text)}.`);
  if (text.length > MAX_TEXT_LENGTH) {
    fail('too-large', `${what} is longer than ${MAX_TEXT_LENGTH} characters.`);
  }
}

let namePattern: RegExp | undefined;

/** Returns the pattern for a tag name: a letter of any script, then up to 63 letters, digits, `_` or `-`. */
function tagNamePattern(): RegExp {
  const patternFor = (letters: string): RegExp => new RegExp(`^[${letters}][${letters}\\d_-]{0,63}$`, 'u');
  try {
    namePattern ??= patternFor('\\p{L}');
  } catch {
    // Hermes, React Native's JavaScript engine, does not support Unicode property escapes.
    namePattern = patternFor('A-Za-z\\xaa-\\u1fff\\u2071-\\u2fff\\u3005-\\ufefc\\uff21-\\uffdc');
  }
  return namePattern;
}

/** Throws `bad-record` or `too-large` unless these custom tags can be written as text and read back unchanged. */
export function checkTags(
  definition: Pick<GameDefinition, 'ruleOptions'>,
  start: AnyGame,
  tags: unknown,
): asserts tags is Tags {
  if (!isObject(tags)) fail('bad-record', `Tags must be an object, not ${quote(tags)}.`);
  const seen = new Set<string>();
  for (const name of Object.keys(tags)) {
    if (!tagNamePattern().test(name)) {
      fail(
        'bad-record',
        `${quote(name)} cannot name a tag: use a letter, then letters and digits, 64 at most.`,
      );
    }
    if (isReservedTag(definition, start, name)) {
      fail('bad-record', `The tag ${quote(name)} is reserved: its value is written from the game.`);
    }
    if (seen.has(name.toLowerCase())) fail('bad-record', `The tag ${quote(name)} is given twice.`);
    seen.add(name.toLowerCase());
    if (seen.size > MAX_TAGS) {
      fail('too-large', `A record holds ${MAX_TAGS} tags at most.`);
    }
    checkText(`The tag ${quote(name)}`, tags[name]);
  }
}
