// All that survives a reload.

import { restoreMatch } from 'hourglass-jump/match';
import * as yoteMatches from 'hourglass-jump/yote/match';
import { createRun, restoreRun, type Run } from 'hourglass-jump/yote/run';
import type { Mode, Value } from './modes';

export interface Saved extends Readonly<Partial<Record<Mode, Value>>> {
  readonly mode?: Mode;
  readonly run: Run;
  /** As last chosen for each game, with what was left to chance still left out. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly yoteOptions: Readonly<Record<string, unknown>>;
  readonly coins: number;
  readonly hasSound: boolean;
  readonly language: string;
  /** The tokens of the last few rooms that were opened here, the latest first. */
  readonly hosted: readonly { readonly name: string; readonly red: string; readonly blue: string }[];
  /** The address of an online match that is not over. */
  readonly online?: string;
}

export const PURSE = 100;

const KEY = 'hourglass-jump';

function read(key = KEY): Partial<Saved> {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? '{}') };
  } catch {
    // Storage is off or damaged, so start afresh.
    return {};
  }
}

function load(stored: Partial<Saved>): Saved {
  const [match, yote, run] = [
    restoreMatch(stored.match),
    yoteMatches.restoreMatch(stored.yote),
    restoreRun(stored.run),
  ];
  return {
    options: { opponent: { level: 'normal' } },
    yoteOptions: { opponent: { level: 3 } },
    hasSound: true,
    language: navigator.language.startsWith('fr') ? 'fr' : 'en',
    hosted: [],
    ...stored,
    coins: Number.isSafeInteger(stored.coins) ? Math.max(0, Number(stored.coins)) : PURSE,
    match: match.ok ? match.match : undefined,
    yote: yote.ok ? yote.match : undefined,
    run: run.ok ? run.run : createRun(),
  };
}

/** What storage held when this tab last looked. It lags behind `saved` while storage is full. */
let seen = read();

export let saved = load(seen);

/** Takes in what another tab has saved, and says whether the game of `mode` was among it. */
export function catchUp(mode: Mode): boolean {
  const [before, stored] = [seen, read()];
  const changes = Object.entries(stored).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as Mode]),
  );
  if (changes.length > 0) saved = load({ ...saved, ...Object.fromEntries(changes) });
  seen = stored;
  return changes.some(([key]) => key === mode);
}

/** Writes only the changes, so that it undoes nothing of another tab's. */
export function save(changes: Partial<Saved>): void {
  saved = { ...saved, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...saved, ...read(), ...changes }));
    seen = { ...saved, ...seen, ...changes };
  } catch {
    // Without storage the game still plays, until the page is closed.
  }
}

/** What a seat has yet to send has a key of its own, since each tab may be in another room. */
export function remember(token: string, pending: object | null): void {
  try {
    if (pending) localStorage.setItem(`${KEY} ${token}`, JSON.stringify(pending));
    else localStorage.removeItem(`${KEY} ${token}`);
  } catch {
    // Without storage it is still sent, unless the page is closed first.
  }
}

export function recall(token: string): unknown {
  return read(`${KEY} ${token}`);
}
