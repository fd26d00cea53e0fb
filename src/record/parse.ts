import { checkDefinition, type GameDefinition } from '../core/definition';
import { attempt, fail, quote, refuse, type Result } from '../core/errors';
import type { AnyGame } from '../core/game';
import { checkOption, type OptionSpec } from '../core/options';
import { draftsIn, type Draft } from './drafts';
import { moveNumber } from './format';
import { declareResult, replay, type GameRecord } from './record';
import { checkTags, isOwnTag, ruleKey, tagOf } from './tags';
import { readResult, type Token } from './tokens';

/**
 * Reads the records in a text, one at a time and once only. A bad one is refused with its line, its move and the rule
 * that it breaks, and those after it are still read.
 *
 * @example
 * for (const result of parseRecords(hourglass, text)) {
 *   console.log(result.ok ? result.record.result : result.message);
 * }
 */
export function* parseRecords<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  text: string,
): Iterable<Result<{ readonly record: GameRecord<G, P> }>> {
  checkDefinition(definition);
  if (typeof text !== 'string') yield refuse('bad-record', `Records must be text, not ${quote(text)}.`);
  else for (const draft of draftsIn(text)) yield readDraft(definition, draft);
}

/** Whether the `Game` tag names this game, or is missing. Case, spaces and accents do not matter. */
export function isOfGame(definition: Pick<GameDefinition, 'name'>, draft: Draft): boolean {
  const plain = (name: string): string =>
    name
      .normalize('NFD')
      .replace(/[\s\p{M}-]/gu, '')
      .toLowerCase();
  return plain(draft.tags.get('game')?.text ?? definition.name) === plain(definition.name);
}

export function readDraft<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  draft: Draft,
): Result<{ readonly record: GameRecord<G, P> }> {
  if (draft.fault) return draft.fault;
  return attempt(() => {
    const start = readStart(definition, draft);
    const others = [...draft.tags.values()].filter(
      (tag) => !isOwnTag(definition, start, tag.name ?? '') && !setsRule(definition, tag),
    );
    const tags = Object.fromEntries(others.map(({ name, text }) => [name, text]));
    onLine(draft, () => checkTags(definition, start, tags));
    const placeOf = (ply: number): string =>
      `Line ${draft.moves[ply].line}, move ${moveNumber(start, ply)} ${quote(draft.moves[ply].text)}`;
    const moves = draft.moves.map(({ text }) => text);
    let record = {
      ...replay(definition, start, moves, placeOf),
      tags,
      comments: draft.comments,
    } as GameRecord<G, P>;
    for (const token of [draft.tags.get('result'), draft.result]) {
      if (token) {
        record = onLine(token, () => declareResult(record, readResult(token.text) ?? badResult(token)));
      }
    }
    return { record };
  });
}

function setsRule(definition: GameDefinition, { name = '', text }: Token): boolean {
  const key = ruleKey(definition, name);
  return !!key && (!definition.ruleOptions[key].omitsDefault || /^\s*(on|off)\s*$/i.test(text));
}

function readStart<G extends AnyGame>(definition: GameDefinition<G>, draft: Draft): G {
  const name = draft.tags.get('game');
  if (name && !isOfGame(definition, draft)) {
    fail('bad-record', `Line ${name.line}: The game is ${quote(name.text)}, not "${definition.name}".`);
  }
  const options: Record<string, unknown> = {};
  for (const [key, spec] of Object.entries(definition.ruleOptions)) {
    const token = draft.tags.get(key.toLowerCase());
    if (token && setsRule(definition, token)) {
      options[key] = onLine(token, () => readRule(tagOf(key), token.text, spec));
    }
  }
  const position = draft.tags.get('position');
  if (position) options.position = position.text;
  else if (/\.\s*\.|…/.test(draft.firstNumber ?? '')) options.starter = 'blue';
  return onLine(position ?? draft, () => definition.createGame(options));
}

function readRule(tag: string, text: string, spec: OptionSpec): unknown {
  const word = text.trim().toLowerCase();
  const isSwitch = typeof spec.default === 'boolean';
  const value = spec.range && /^\d+$/.test(word) ? Number(word) : word;
  checkOption(tag, value, isSwitch ? { choices: ['on', 'off'] } : spec);
  return isSwitch ? value === 'on' : value;
}

function badResult({ text }: Token): never {
  return fail('bad-record', `The result must be 1-0, 0-1, 1/2-1/2 or *, not ${quote(text)}.`);
}

/** Adds the line to whatever `work` refuses. */
function onLine<T>({ line }: { readonly line: number }, work: () => T): T {
  const result = attempt(() => ({ value: work() }));
  return result.ok ? result.value : fail(result.code, `Line ${line}: ${result.message}`);
}
