// The dialog that sets up a match: the opponent, then the presets, then every other option. The library describes them.

import type { MatchOptions } from 'hourglass-jump/match';
import { describeOptions, describePresets, validateOptions } from 'hourglass-jump/options';
import { explain } from 'hourglass-jump/ui';
import type { Run } from 'hourglass-jump/yote/run';
import { byId, make, set } from './dom';
import { createField, type Entry } from './fields';
import { showRules } from './help';
import { type Mode, MODES } from './modes';
import { HAS_ONLINE_PLAY, MAX_MOVE_LIMIT } from './online';
import { DEFAULT_BOTS, save, saved } from './saved';
import { say, wording } from './words';

/** What to play: a new match with `options`, a new `run`, or else the saved game. */
export interface Choice {
  readonly mode: Mode;
  readonly options?: MatchOptions;
  readonly run?: Run;
}

export type Start = (choice: Choice) => Promise<void>;

type MatchMode = 'match' | 'yote';

type Options = Readonly<Record<string, unknown>>;

/** Where the options that the player last chose are saved. */
const STORES = { match: 'options', yote: 'yoteOptions' } as const;

/** Returns a value for every option of a game, from what the player last chose. */
export function optionsOf(mode: MatchMode): Options {
  const entries = describeOptions(MODES[mode].definition.kind);
  return Object.fromEntries(entries.map((entry) => [entry.key, valueOf(entry, saved[STORES[mode]])]));
}

export function openSetup(mode: MatchMode, start: Start): void {
  const { kind } = MODES[mode].definition;
  const entries = describeOptions(kind, wording());
  const presets = describePresets(kind, wording());
  const chosen = (): Options => saved[STORES[mode]];
  function choose(changes: Options): void {
    save({ [STORES[mode]]: { ...chosen(), ...changes } });
    refresh();
  }

  const opponents = (['bot', 'friend', 'online'] as const).map((name) =>
    card('radio', 'opponent', name, [say(name)], () => {
      // The bot's level is kept while the player plays somebody else.
      const { opponent, lastBot = DEFAULT_BOTS[mode] } = chosen();
      const bot = typeof opponent === 'object' ? opponent : lastBot;
      choose({ opponent: name === 'bot' ? bot : name, lastBot: bot });
    }),
  );
  // `tournament` overrides the other options by itself, so the player's own choices can stay saved underneath it.
  const changesOf = (preset: Options): Options => (preset.tournament ? { tournament: true } : preset);
  const presetKeys = presets.flatMap((preset) => Object.keys(changesOf(preset.options)));
  const presetCards = presets.map(({ name, label, description, options }) =>
    card('checkbox', 'preset', name, [make('b', {}, label), make('small', {}, description)], (isOn) => {
      const changes = Object.entries(changesOf(options)).map(([key, value]) => [
        key,
        isOn ? value : undefined,
      ]);
      choose({ tournament: undefined, ...Object.fromEntries(changes) });
    }),
  );
  const fields = entries
    .filter(({ key }) => key !== 'tournament')
    .map((entry) => (entry.key === 'opponent' ? botsOnly(entry) : entry))
    .map((entry) => createField(entry, (value) => choose({ [entry.key]: value })));

  function refresh(): void {
    const values = optionsOf(mode);
    const opponent = typeof values.opponent === 'object' ? 'bot' : values.opponent;
    set(`opponent-${opponent}`, { checked: true });
    set('bot-field', { hidden: opponent !== 'bot' });
    for (const { name, options } of presets) {
      set(`preset-${name}`, {
        checked: Object.entries(options).every(([key, value]) => values[key] === value),
      });
    }
    for (const { entry, show } of fields) show(values[entry.key], isLocked(entry, chosen()));

    const checked = validateOptions(kind, values);
    const problem = ownProblem(entries, values);
    const notes = (checked.ok ? checked.warnings : [checked]).map((each) => explain(each, wording()));
    set('warning', { textContent: problem ?? notes.join(' ') });
    set('start', { disabled: !checked.ok || !!problem });
    set('setup-help', { disabled: !checked.ok });
  }

  let isStarting = false;
  byId('start').onclick = async () => {
    if (isStarting) return;
    isStarting = true;
    const warn = ({ message }: Error): void => set('warning', { textContent: message });
    await start({ mode, options: optionsOf(mode) }).catch(warn);
    isStarting = false;
  };
  byId('setup-help').onclick = () => showRules(mode, optionsOf(mode));
  set('setup-title', { textContent: say(mode) });
  byId('opponents').replaceChildren(...opponents);
  byId('presets').replaceChildren(...presetCards);
  for (const id of ['bot-field', 'fields']) byId(id).replaceChildren();
  for (const { entry, element } of fields) {
    byId(entry.key === 'opponent' ? 'bot-field' : 'fields').append(element);
  }
  refresh();
  // Options under "More" that are not part of a preset must not take the player by surprise.
  const isCustom = ({ key, default: usual }: Entry): boolean =>
    key !== 'opponent' && !presetKeys.includes(key) && (chosen()[key] ?? usual) !== usual;
  set('more', { open: entries.some(isCustom) });
  byId<HTMLDialogElement>('setup').showModal();
}

/** Returns a radio button or a checkbox that is drawn as a card. */
function card(
  type: string,
  group: string,
  name: string,
  content: (Node | string)[],
  onChange: (isOn: boolean) => void,
): HTMLElement {
  const input = make('input', { type, name: group, id: `${group}-${name}` });
  input.onchange = () => onChange(input.checked);
  return make('label', { className: 'choice' }, input, ...content);
}

function botsOnly(entry: Entry): Entry {
  const choices = entry.choices?.filter(({ value }) => typeof value === 'object') ?? null;
  return { ...entry, label: say('strength'), effect: '', choices };
}

/** Whether a tournament or online play overrides an option. */
function isLocked({ key, fixed, unavailable }: Entry, chosen: Options): boolean {
  if (key === 'position' && chosen.opponent === 'online') return true;
  return !!chosen.tournament && [...fixed.map(({ where }) => where), ...unavailable].includes('tournament');
}

function valueOf(entry: Entry, chosen: Options): unknown {
  return (isLocked(entry, chosen) ? entry.fixed[0]?.value : chosen[entry.key]) ?? entry.default ?? undefined;
}

/** Returns a problem that this app words itself, or that only it has. `validateOptions` finds the rest. */
function ownProblem(entries: readonly Entry[], values: Options): string | undefined {
  const isOnline = values.opponent === 'online';
  if (isOnline && !HAS_ONLINE_PLAY) return say('noOnline');
  if (!Number.isSafeInteger(values.seed ?? 0)) return say('badSeed');
  const limits = entries.find(({ key }) => key === 'moveLimit')?.range;
  if (!limits) return undefined;
  const [least, most] = [limits[0], isOnline ? MAX_MOVE_LIMIT : limits[1]];
  const limit = Number(values.moveLimit);
  return Number.isInteger(limit) && limit >= least && limit <= most
    ? undefined
    : say('badLimit', least, most);
}
