import { countGames, fixtureAt, type Plan } from '../../arena/plan';
import { fail, quote } from '../../core/errors';
import { readNumber } from '../command';

export const MAX_SHARDS = 10_000;

/** Which of how many, from 1. */
export type Shard = readonly [part: number, parts: number];

export function readShard(text = '1/1'): Shard {
  const words = text.split('/');
  if (words.length !== 2) fail('bad-option', `--shard looks like 2/8, not ${quote(text)}.`);
  const parts = readNumber('The number of shards', words[1], { range: [1, MAX_SHARDS] });
  return [readNumber('The shard', words[0], { range: [1, parts] }), parts];
}

/** Whole rounds are dealt out, so both games of a pair land in one shard and its own report makes sense. */
export function shardOf(plan: Plan, index: number, parts: number): number {
  return (fixtureAt(plan, index).round % parts) + 1;
}

export function* indexesIn(plan: Plan, [part, parts]: Shard): Generator<number> {
  const total = countGames(plan);
  for (let index = 0; index < total; index++) if (shardOf(plan, index, parts) === part) yield index;
}
