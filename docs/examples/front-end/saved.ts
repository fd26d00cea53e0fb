// The state that is kept in localStorage across reloads.

import { restoreMatch } from 'hourglass-jump/match';
import * as yoteMatches from 'hourglass-jump/yote/match';
import { createRun, restoreRun, type Run } from 'hourglass-jump/yote/run';
import type { Mode, Value } from './modes';

export interface Saved extends Readonly<Partial<Record<Mode, Value>>> {
  readonly mode?: Mode;
  readonly run: Run;
  /** The options last chosen in the menu for each game. Options left to chance stay unset. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly yoteOptions: Readonly<Record<string, unknown>>;
  /** The coins left for hints in each game's match. */
  readonly coins: number;
  readonly yoteCoins: number;
  readonly hasSound: boolean;
  readonly hasCoordinates: boolean;
  readonly language: string;
  /** The seat tokens of the last few rooms opened on this device, newest first. */
  readonly hosted: readonly { readonly name: string; readonly red: string; readonly blue: string }[];
  /** The URL hash of the player's latest online match. */
  readonly online?: string;
}

/** The coins that the player has for hints at the start of a match. */
export const PURSE = 100;

export const purseOf = (mode: Mode): 'coins' | 'yoteCoins' => (mode === 'match' ? 'coins' : 'yoteCoins');

const readCoins = (coins = NaN): number => (Number.isSafeInteger(coins) ? Math.max(0, coins) : PURSE);

export const DEFAULT_BOTS = { match: { level: 'normal' }, yote: { level: 3 } };

const KEY = 'hourglass-jump';

function read(key = KEY): Partial<Saved> {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? '{}') };
  } catch {
    // Storage is disabled or corrupt, so start from the defaults.
    return {};
  }
}

function load(stored: Partial<Saved>): Saved {
  const match = restoreMatch(stored.match);
  const yote = yoteMatches.restoreMatch(stored.yote);
  const run = restoreRun(stored.run);
  return {
    options: { opponent: DEFAULT_BOTS.match },
    yoteOptions: { opponent: DEFAULT_BOTS.yote },
    hasSound: true,
    hasCoordinates: false,
    language: navigator.language.startsWith('fr') ? 'fr' : 'en',
    hosted: [],
    ...stored,
    coins: readCoins(stored.coins),
    yoteCoins: readCoins(stored.yoteCoins ?? stored.coins),
    match: match.ok ? match.match : undefined,
    yote: yote.ok ? yote.match : undefined,
    run: run.ok ? run.run : createRun(),
  };
}

/** The contents of storage when this tab last read or wrote it. It lags behind `saved` while storage is full. */
let seen = read();

export let saved = load(seen);

/** Loads the changes that other tabs have saved. Returns whether the game of `mode` was one of them. */
export function syncFromStorage(mode: Mode): boolean {
  const [before, stored] = [seen, read()];
  // `online` is the one key that a tab can remove.
  const changes = Object.entries({ online: undefined, ...stored }).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as Mode]),
  );
  if (changes.length > 0) saved = load({ ...saved, ...Object.fromEntries(changes) });
  seen = stored;
  return changes.some(([key]) => key === mode);
}

/** Saves `changes` on top of what is in storage, so that other tabs' changes are not overwritten. */
export function save(changes: Partial<Saved>): void {
  saved = { ...saved, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...saved, ...read(), ...changes }));
    seen = { ...saved, ...seen, ...changes };
  } catch {
    // Without storage the game still plays, until the page is closed.
  }
}

/** Saves a seat's pending requests. Each seat has its own storage key, because each tab may be in a different room. */
export function savePending(token: string, pending: unknown): void {
  try {
    if (pending) localStorage.setItem(`${KEY} ${token}`, JSON.stringify(pending));
    else localStorage.removeItem(`${KEY} ${token}`);
  } catch {
    // Without storage the requests are still sent, unless the page is closed first.
  }
}

export function loadPending(token: string): unknown {
  return read(`${KEY} ${token}`);
}
