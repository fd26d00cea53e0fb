// What a record's tags say: the game, its rules and its start.

import { atPlace, fail, quote } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import { checkOption, type OptionSpec } from '../core/options';
import type { Draft, Warn } from './drafts';
import { checkTags, ruleKey, tagOf, type Tags } from './tags';
import type { Token } from './tokens';

/** A tag that says something. PGN and PDN write `?` or nothing for what is not known. */
export function givenTag({ tags }: Pick<Draft, 'tags'>, name: string): Token | undefined {
  const tag = tags.get(name);
  return tag && !/^\??$/.test(tag.text.trim()) ? tag : undefined;
}

/** Whether the `Game` tag names this game, or is missing. Case, spaces and accents do not matter. */
export function isOfGame(definition: Pick<GameDefinition, 'name'>, draft: Draft): boolean {
  const plain = (name: string): string =>
    name
      .normalize('NFD')
      .replace(/[\s\u0300-\u036f-]/g, '')
      .toLowerCase();
  return plain(givenTag(draft, 'game')?.text ?? definition.name) === plain(definition.name);
}

/** The tag that holds the start position. PGN and PDN call it `FEN`. */
export function positionTag(draft: Pick<Draft, 'tags'>): Token | undefined {
  return givenTag(draft, 'position') ?? givenTag(draft, 'fen');
}

export function readHeader<G extends AnyGame>(
  definition: GameDefinition<G>,
  draft: Draft,
  warn: Warn,
): { readonly start: G; readonly tags: Tags } {
  const name = draft.tags.get('game');
  if (name && !isOfGame(definition, draft)) {
    fail('bad-record', `Line ${name.line}: The game is ${quote(name.text)}, not "${definition.name}".`);
  }
  const position = positionTag(draft);
  const isFen = draft.tags.has('fen') && !givenTag(draft, 'position');
  const taken = ['game', 'position', 'result', ...(isFen ? ['fen', 'setup'] : [])];
  const options: Record<string, unknown> = {};
  const own: [name: string, text: string][] = [];
  for (const [lowerCase, tag] of draft.tags) {
    const { name = '', text } = tag;
    const key = ruleKey(definition, name);
    if (taken.includes(lowerCase)) continue;
    // In PGN, Board is the number of the table.
    if (key && lowerCase === 'board' && /^\s*\d+\s*$/.test(text)) own.push(['Table', text]);
    else if (key && setsRule(definition.ruleOptions[key], tag, draft)) {
      if (!givenTag(draft, lowerCase)) continue;
      options[key] = onLine(tag, () => readRule(tagOf(key), text, definition.ruleOptions[key]));
    } else {
      own.push([name, text]);
      const warning = warningFor(definition, tag, position);
      if (warning) warn(tag, `The tag ${quote(name)} is kept, but sets nothing. ${warning}`);
    }
  }
  if (position) options.position = position.text;
  else if (/\.\s*\.|…/.test(firstNumber(draft) ?? '')) options.starter = 'blue';
  const start = onLine(position ?? draft, () => definition.createGame(options));
  const tags = Object.fromEntries(own);
  if (Object.keys(tags).length < own.length) {
    fail('bad-record', `Line ${draft.line}: Board and Table both give the table.`);
  }
  onLine(draft, () => checkTags(definition, start, tags));
  const setUp = [...(draft.tagsBefore?.keys() ?? [])].some(
    (name) => name === 'position' || name === 'fen' || ruleKey(definition, name),
  );
  if (setUp) {
    warn(
      draft,
      'The numbering starts again, so this is a new game, without the rules and the start of the one above.',
    );
  }
  return { start, tags };
}

/** The number before the first move, which tells who starts. */
function firstNumber({ body }: Draft): string | undefined {
  const firstMove = body.findIndex(({ type }) => type === 'move');
  return body
    .slice(0, firstMove < 0 ? undefined : firstMove)
    .filter(({ type }) => type === 'number')
    .map(({ text }) => text)
    .join('');
}

/**
 * A record that is older than a rule may have a tag of its own by that name. We write a record's own tags below
 * `Position` and `Result`, and its rules above them.
 */
function setsRule(spec: OptionSpec, tag: Token, { tags }: Draft): boolean {
  if (!spec.omitsDefault) return true;
  const standsBelow = ['game', 'position', 'result'].every(
    (name) => (tags.get(name)?.offset ?? Infinity) < tag.offset,
  );
  return /^\s*(on|off)\s*$/i.test(tag.text) && !standsBelow;
}

const SWITCH_WORDS = { on: /^(on|true|yes)$/, off: /^(off|false|no)$/ };

function readRule(tag: string, text: string, spec: OptionSpec): unknown {
  const word = text.trim().toLowerCase();
  if (typeof spec.default === 'boolean') {
    if (!SWITCH_WORDS.on.test(word) && !SWITCH_WORDS.off.test(word)) {
      checkOption(tag, word, { choices: ['on', 'off'] });
    }
    return SWITCH_WORDS.on.test(word);
  }
  const value = spec.range && /^\d+$/.test(word) ? Number(word) : word;
  checkOption(tag, value, spec);
  return value;
}

/** A warning for a tag that sets nothing, but looks as if it was meant to. */
function warningFor(
  definition: GameDefinition,
  { name = '', text }: Token,
  position: Token | undefined,
): string | undefined {
  const key = ruleKey(definition, name);
  if (key) {
    const meansOn = SWITCH_WORDS.on.test(text.trim().toLowerCase()) || text.trim() === '1';
    return meansOn ? `To set the rule, write [${tagOf(key)} "on"] above Position.` : undefined;
  }
  if (/^fen$/i.test(name)) return text === position?.text ? undefined : 'The start is that of Position.';
  if (/^(variant|rules)$/i.test(name) && !/^\s*(standard|normal|)\s*$/i.test(text)) {
    return 'Each rule has a tag of its own.';
  }
  const meant = nearlyNamed([...Object.keys(definition.ruleOptions), 'position'], name);
  return meant && `Did you mean ${tagOf(meant)}?`;
}

/** Adds the line to whatever `work` refuses. */
export function onLine<T>({ line }: { readonly line: number }, work: () => T): T {
  return atPlace(`Line ${line}`, work);
}

/** The one of `names` that a tag's name nearly spells. */
function nearlyNamed(names: readonly string[], tag: string): string | undefined {
  const typed = tag.toLowerCase().replace(/[_-]/g, '');
  return names.find((name) => isWithin(name.length < 8 ? 1 : 2, typed, name.toLowerCase()));
}

/** Whether so many letters added, dropped or changed make one word of the other. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (!a || !b) return a.length + b.length <= edits;
  if (a[0] === b[0]) return isWithin(edits, a.slice(1), b.slice(1));
  const pairs = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
  ];
  return edits > 0 && pairs.some(([x, y]) => isWithin(edits - 1, x, y));
}
