// The settings screen, built from the option catalogue.

import { isEngineError, ruleWarnings } from 'hourglass-jump';
import type { MatchOptions } from 'hourglass-jump/match';
import { describeRules, optionCatalogue, type OptionEntry, type RuleSection } from 'hourglass-jump/options';
import { byId, make } from './dom';
import { statsOf } from './run';
import { saved } from './saved';

const entries = optionCatalogue.filter(({ game }) => game === 'hourglass');

const fieldFor = (key: string): HTMLInputElement => byId(`option-${key}`);

export function openSettings(): void {
  byId('fields').replaceChildren(...entries.map(drawField));
  byId('form').oninput = refresh;
  byId('run-stats').textContent = `Twelve levels, each with a deeper rival. ${statsOf(saved.run)}`;
  drawRules('yote-rules', describeRules('yote', { moveLimit: saved.run.game.moveLimit }));
  refresh();
  byId<HTMLDialogElement>('settings').showModal();
}

/** A select holds each value as JSON. An empty field is an option that is left out. */
function drawField({
  key,
  label,
  effect,
  choices,
  range,
  default: fallback,
  defaultLabel,
}: OptionEntry): HTMLElement {
  const id = `option-${key}`;
  const value = saved.options[key as keyof MatchOptions] ?? fallback;
  const field = choices
    ? make(
        'select',
        { id },
        ...(fallback === null ? [new Option(defaultLabel, '')] : []),
        ...choices.map((choice) => new Option(choice.label, JSON.stringify(choice.value))),
      )
    : make('input', { id, type: range ? 'number' : 'text', placeholder: defaultLabel, spellcheck: false });
  field.value = value === null ? '' : choices ? JSON.stringify(value) : String(value);
  return make('label', { title: effect }, label, field);
}

export function chosenOptions(): MatchOptions {
  const given = entries.filter(({ key }) => fieldFor(key).value.trim() !== '');
  return Object.fromEntries(
    given.map(({ key, choices, range }) => {
      const { value } = fieldFor(key);
      return [key, choices ? JSON.parse(value) : range ? Number(value) : value];
    }),
  );
}

function refresh(): void {
  const { tournament } = chosenOptions();
  for (const { key, fixed, unavailable } of entries) {
    const rule = fixed.find(({ where }) => where === 'tournament');
    const field = fieldFor(key);
    field.disabled = !!tournament && (!!rule || unavailable.includes('tournament'));
    if (field.disabled) field.value = rule ? JSON.stringify(rule.value) : '';
  }
  try {
    drawRules('rules', describeRules('hourglass', chosenOptions()));
    warn(
      ruleWarnings(chosenOptions())
        .map(({ message }) => message)
        .join(' '),
    );
  } catch (error) {
    if (!isEngineError(error)) throw error;
    warn(error.message);
  }
}

export function warn(text: string): void {
  byId('warning').textContent = text;
}

function drawRules(id: string, sections: readonly RuleSection[]): void {
  byId(id).replaceChildren(
    ...sections.flatMap(({ heading, text }) => [make('h3', {}, heading), make('p', {}, text)]),
  );
}
