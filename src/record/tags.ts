// Which tags a record has, and what they may hold.

import { fail, isObject, quote } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import { capitalised } from '../core/wording';

/** Values by tag name. */
export type Tags = Readonly<Record<string, string>>;

export const MAX_TAGS = 200;

/** The most characters in one comment or one tag's value. */
export const MAX_REMARK = 100_000;

/** `mustJump` is written `MustJump`. */
export function tagOf(key: string): string {
  return capitalised(key);
}

/** The rule option that a name stands for, in either case. */
export function ruleKey(definition: Pick<GameDefinition, 'ruleOptions'>, name: string): string | undefined {
  return Object.keys(definition.ruleOptions).find((key) => key.toLowerCase() === name.toLowerCase());
}

/**
 * Whether a tag is written from the game itself. A rule that `start` leaves out has no tag, and records from
 * before that rule may use its name for one of their own.
 */
function isOwnTag(definition: Pick<GameDefinition, 'ruleOptions'>, start: AnyGame, name: string): boolean {
  const key = ruleKey(definition, name);
  return key ? key in start : ['game', 'position', 'result'].includes(name.toLowerCase());
}

export function checkText(what: string, text: unknown): asserts text is string {
  if (typeof text !== 'string') fail('bad-record', `${what} must be text, not ${quote(text)}.`);
  if (text.length > MAX_REMARK) fail('too-large', `${what} is longer than ${MAX_REMARK} characters.`);
}

let namePattern: RegExp | undefined;

/** A letter of any script, and then letters and digits. */
function tagName(): RegExp {
  const of = (letters: string): RegExp => new RegExp(`^[${letters}][${letters}\\d_-]{0,63}$`, 'u');
  try {
    return (namePattern ??= of('\\p{L}'));
  } catch {
    // Hermes has no classes of Unicode characters.
    return (namePattern = of('A-Za-z\\xaa-\\u1fff\\u2071-\\u2fff\\u3005-\\ufefc\\uff21-\\uffdc'));
  }
}

export function checkTags(
  definition: Pick<GameDefinition, 'ruleOptions'>,
  start: AnyGame,
  tags: unknown,
): asserts tags is Tags {
  if (!isObject(tags)) fail('bad-record', `Tags must be an object, not ${quote(tags)}.`);
  const seen = new Set<string>();
  for (const name of Object.keys(tags)) {
    if (!tagName().test(name)) {
      fail(
        'bad-record',
        `${quote(name)} cannot name a tag: use a letter, then letters and digits, 64 at most.`,
      );
    }
    if (isOwnTag(definition, start, name)) {
      fail('bad-record', `The tag ${quote(name)} is written from the game.`);
    }
    if (seen.has(name.toLowerCase())) fail('bad-record', `The tag ${quote(name)} is given twice.`);
    if (seen.add(name.toLowerCase()).size > MAX_TAGS) {
      fail('too-large', `A record holds ${MAX_TAGS} tags at most.`);
    }
    checkText(`The tag ${quote(name)}`, tags[name]);
  }
}
