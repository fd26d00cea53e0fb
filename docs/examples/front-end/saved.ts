// All that survives a reload.

import { createMatch, restoreMatch, type Match, type MatchOptions } from 'hourglass-jump/match';
import { createRun, restoreRun, type Run } from 'hourglass-jump/yote/run';

export interface Saved {
  readonly mode: 'match' | 'run';
  readonly match: Match;
  readonly run: Run;
  /** As last chosen, with what was left to chance still left out. */
  readonly options: MatchOptions;
  readonly coins: number;
  readonly hasSound: boolean;
}

export const PURSE = 100;

const KEY = 'hourglass-jump';

function load(): Saved {
  let stored: Partial<Saved> = {};
  try {
    stored = { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    // Storage is off or damaged, so start afresh.
  }
  const options = stored.options ?? { opponent: { level: 'normal' } };
  const [match, run] = [restoreMatch(stored.match), restoreRun(stored.run)];
  return {
    mode: stored.mode === 'run' ? 'run' : 'match',
    match: match.ok ? match.match : createMatch({ opponent: { level: 'normal' } }),
    run: run.ok ? run.run : createRun(),
    options,
    coins: stored.coins ?? PURSE,
    hasSound: stored.hasSound ?? true,
  };
}

export let saved = load();

export function save(changes: Partial<Saved>): void {
  saved = { ...saved, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Without storage the game still plays, until the page is closed.
  }
}
