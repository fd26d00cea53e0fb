// Reads a record's tags, which give the game, its rule options and its start position.

import { atPlace, fail, quote } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import { checkOption, type OptionSpec } from '../core/options';
import type { RawRecord, Warn } from './raw-records';
import { checkTags, ruleKey, tagOf, type Tags } from './tags';
import { ELLIPSIS, type Token } from './tokens';

/** Returns the tag unless it is missing, empty or `?`, which is how PGN and PDN write an unknown value. */
export function tagWithValue({ tags }: Pick<RawRecord, 'tags'>, name: string): Token | undefined {
  const tag = tags.get(name);
  return tag && !/^\??$/.test(tag.text.trim()) ? tag : undefined;
}

/** Whether the `Game` tag names this game, or is missing. Case, spaces and accents do not matter. */
export function isOfGame(definition: Pick<GameDefinition, 'name'>, raw: RawRecord): boolean {
  const plain = (name: string): string =>
    name
      .normalize('NFD')
      .replace(/[\s\u0300-\u036f-]/g, '')
      .toLowerCase();
  return plain(tagWithValue(raw, 'game')?.text ?? definition.name) === plain(definition.name);
}

/** Returns the tag that holds the start position: `Position`, or `FEN` as PGN and PDN call it. */
export function positionTag(raw: Pick<RawRecord, 'tags'>): Token | undefined {
  return tagWithValue(raw, 'position') ?? tagWithValue(raw, 'fen');
}

/** Returns the starting game that the tags describe, and the remaining custom tags. */
export function readHeader<G extends AnyGame>(
  definition: GameDefinition<G>,
  raw: RawRecord,
  warn: Warn,
): { readonly start: G; readonly tags: Tags } {
  const name = raw.tags.get('game');
  if (name && !isOfGame(definition, raw)) {
    fail('bad-record', `Line ${name.line}: The game is ${quote(name.text)}, not "${definition.name}".`);
  }
  const position = positionTag(raw);
  const isFen = raw.tags.has('fen') && !tagWithValue(raw, 'position');
  const reserved = ['game', 'position', 'result', ...(isFen ? ['fen', 'setup'] : [])];
  const options: Record<string, unknown> = {};
  const customTags: [name: string, text: string][] = [];
  for (const [lowerCase, tag] of raw.tags) {
    const { name = '', text } = tag;
    const key = ruleKey(definition, name);
    if (reserved.includes(lowerCase)) continue;
    // In PGN, a numeric Board tag is the table number at an event. It is renamed, since Board is a rule here.
    if (key && lowerCase === 'board' && /^\s*\d+\s*$/.test(text)) customTags.push(['Table', text]);
    else if (key && setsRule(definition.ruleOptions[key], tag, raw)) {
      if (!tagWithValue(raw, lowerCase)) continue;
      options[key] = onLine(tag, () => readRule(tagOf(key), text, definition.ruleOptions[key]));
    } else {
      customTags.push([name, text]);
      const warning = warningFor(definition, tag, position);
      if (warning) warn(tag, `The tag ${quote(name)} is kept, but sets nothing. ${warning}`);
    }
  }
  if (position) options.position = position.text;
  else if (ELLIPSIS.test(firstNumber(raw))) options.starter = 'blue';
  const start = onLine(position ?? raw, () => definition.createGame(options));
  const tags = Object.fromEntries(customTags);
  if (Object.keys(tags).length < customTags.length) {
    fail('bad-record', `Line ${raw.line}: The Board and Table tags both give a table number. Remove one.`);
  }
  onLine(raw, () => checkTags(definition, start, tags));
  const previousHadSetup = [...(raw.previousTags?.keys() ?? [])].some(
    (name) => name === 'position' || name === 'fen' || ruleKey(definition, name),
  );
  if (previousHadSetup) {
    warn(
      raw,
      'The move numbers start again, so this is read as a new game. It does not inherit the rules or the start position of the game above.',
    );
  }
  return { start, tags };
}

/** Returns the move number written before the first move. `1...` means that Blue starts. */
function firstNumber({ body }: RawRecord): string {
  const firstMove = body.findIndex(({ type }) => type === 'move');
  return body
    .slice(0, firstMove < 0 ? undefined : firstMove)
    .filter(({ type }) => type === 'number')
    .map(({ text }) => text)
    .join('');
}

/**
 * Whether a tag that is named after a rule sets that rule. A record written before the rule was added (see
 * `omitsDefault`) may have a custom tag with the same name. The order of the tags tells them apart: `formatRecord`
 * writes rules above `Position` and `Result`, and custom tags below them.
 */
function setsRule(spec: OptionSpec, tag: Token, { tags }: RawRecord): boolean {
  const isAbove = (name: string): boolean => (tags.get(name)?.offset ?? Infinity) < tag.offset;
  return !(spec.omitsDefault && ['game', 'position', 'result'].every(isAbove));
}

const SWITCH_WORDS = { on: /^(on|true|yes|1)$/, off: /^(off|false|no|0)$/ };

/** Parses and validates the value of a rule's tag. */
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

/** Returns advice if a custom tag looks like a failed attempt to set a rule or the start position. */
function warningFor(
  definition: GameDefinition,
  { name = '', text }: Token,
  position: Token | undefined,
): string | undefined {
  const key = ruleKey(definition, name);
  if (key) {
    const meansOn = SWITCH_WORDS.on.test(text.trim().toLowerCase());
    return meansOn ? 'To set the rule, move the tag above Position.' : undefined;
  }
  if (/^fen$/i.test(name)) {
    return text === position?.text ? undefined : 'The Position tag sets the start position.';
  }
  if (/^(variant|rules)$/i.test(name) && !/^\s*(standard|normal|)\s*$/i.test(text)) {
    return 'Each rule has a tag of its own.';
  }
  const meant = findSimilarName([...Object.keys(definition.ruleOptions), 'position'], name);
  return meant && `Did you mean ${tagOf(meant)}?`;
}

/** Runs `work`, and prefixes the line number to the message of any `EngineError` that it throws. */
export function onLine<T>({ line }: { readonly line: number }, work: () => T): T {
  return atPlace(`Line ${line}`, work);
}

/** Returns the name in `names` that `tag` is probably a misspelling of. */
function findSimilarName(names: readonly string[], tag: string): string | undefined {
  const typed = tag.toLowerCase().replace(/[_-]/g, '');
  return names.find((name) => isWithinEditDistance(name.length < 8 ? 1 : 2, typed, name.toLowerCase()));
}

/** Whether the edit (Levenshtein) distance between `a` and `b` is at most `edits`. */
function isWithinEditDistance(edits: number, a: string, b: string): boolean {
  if (!a || !b) return a.length + b.length <= edits;
  if (a[0] === b[0]) return isWithinEditDistance(edits, a.slice(1), b.slice(1));
  const pairs = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
  ];
  return edits > 0 && pairs.some(([x, y]) => isWithinEditDistance(edits - 1, x, y));
}
