// The results file, in JSON Lines: a header that says which run it is, then each game as it ended.

import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createPlan, fixtureAt, type Plan } from '../../arena/plan';
import { movesOf, type ArenaGame } from '../../arena/play';
import { attempt, fail, quote } from '../../core/errors';
import { checkOption, COUNT } from '../../core/options';
import { checkSame, storedList, storedObject, storedOfKind } from '../../core/restore';
import { otherSide } from '../../core/types';
import { gameAt, replay } from '../../record/record';
import { eachLine, parseJson } from '../lines';
import { ENGINES, readGameKind, type Setup } from '../setup';
import { MAX_SHARDS, type Shard } from './shards';

/** All that decides a run's games. */
export interface Header {
  readonly kind: 'arena-results';
  readonly version: 1;
  readonly game: Setup['game'];
  readonly plan: Plan;
  readonly ugiLimit: string;
  readonly shard: Shard;
}

export interface StoredResults {
  readonly path: string;
  readonly header: Header;
  /** Reads on as far as that game. Ask in order: the file is nearly in order too, so little is held. */
  take(index: number): Promise<ArenaGame | undefined>;
  close(): Promise<unknown>;
}

export function hasResults(path: string): boolean {
  return existsSync(path) && statSync(path).size > 0;
}

export async function readResults(path: string): Promise<StoredResults> {
  const lines = eachLine(createReadStream(path));
  const checked = <T extends object>(where: string, read: () => T): T => {
    const result = attempt(() => ({ value: read() }));
    return result.ok ? result.value : fail('bad-data', `${path} ${where}: ${result.message}`);
  };
  const first = (await lines.next()).value ?? '';
  const header = checked('is not a results file', () => readHeader(parseJson(first)));
  const ahead = new Map<number, ArenaGame>();
  return {
    path,
    header,
    async take(index) {
      while (!ahead.has(index)) {
        const { value: line } = await lines.next();
        if (line === undefined) return undefined;
        const data = parseJson(line);
        // A kill can cut a line short. That game is played again.
        if (data === undefined) continue;
        const game = checked(`has a bad game, ${quote(line)}`, () => readGame(header, data));
        if (game.index >= index && !ahead.has(game.index)) ahead.set(game.index, game);
      }
      const game = ahead.get(index);
      ahead.delete(index);
      return game;
    },
    close: () => lines.return(undefined),
  };
}

function readHeader(data: unknown): Header {
  const stored = storedOfKind('arena-results', data);
  const game = readGameKind('game', stored.game);
  const { players, ...options } = storedObject('plan', stored.plan);
  const plan = createPlan(
    ENGINES[game].definition,
    storedList('players', players, 1000).map(readText),
    options,
  );
  const [part, parts] = storedList('shard', stored.shard, 2) as number[];
  checkOption('the number of shards', parts, { range: [1, MAX_SHARDS] });
  checkOption('shard', part, { range: [1, parts] });
  return {
    kind: 'arena-results',
    version: 1,
    game,
    plan,
    ugiLimit: readText(stored.ugiLimit),
    shard: [part, parts],
  };
}

/** Replays the moves, so that a damaged file cannot pass for a result. */
function readGame({ game: kind, plan }: Header, data: unknown): ArenaGame {
  const { definition } = ENGINES[kind];
  const stored = storedObject('it', data);
  checkOption('index', stored.index, COUNT);
  const index = stored.index as number;
  const { red, blue } = fixtureAt(plan, index);
  const moves = readText(stored.moves);
  const end = gameAt(definition, replay(definition, definition.createGame(plan.rules), movesOf({ moves })));
  const outcome = definition.outcome(end);
  const game: ArenaGame = {
    index,
    red,
    blue,
    ...(outcome ?? { winner: otherSide(end.turn), reason: 'forfeit' }),
    moves,
    fault: outcome
      ? null
      : {
          player: end.turn === 'red' ? red : blue,
          reason: readText(storedObject('fault', stored.fault).reason),
          position: definition.formatPosition(end),
        },
  };
  checkSame(data, game, 'game');
  return game;
}

function readText(value: unknown): string {
  return typeof value === 'string' ? value : fail('bad-data', `Expected text, not ${quote(value)}.`);
}

/** The first field in which two runs differ, or `undefined` if they are the same run. */
export function differenceBetween(one: Header, other: Header): string | undefined {
  const fields = ({ game, plan, ugiLimit }: Header): Record<string, unknown> => ({ game, ...plan, ugiLimit });
  const [mine, theirs] = [one, other].map(fields);
  return Object.keys(mine).find((key) => JSON.stringify(mine[key]) !== JSON.stringify(theirs[key]));
}

/** Returns a function that appends a game. The file is not touched before the first. */
export function appenderTo(path: string, header: Header): (game: ArenaGame) => void {
  let file: number | undefined;
  // A path that cannot be written should fail now, not after the first game.
  closeSync(openSync(path, 'a'));
  return (game) => {
    if (file === undefined) {
      file = openSync(path, 'a+');
      const { size } = fstatSync(file);
      const last = Buffer.alloc(1);
      if (size === 0) writeFileSync(file, `${JSON.stringify(header)}\n`);
      else if (readSync(file, last, 0, 1, size - 1) && last.toString() !== '\n') writeFileSync(file, '\n');
    }
    writeFileSync(file, `${JSON.stringify(game)}\n`);
  };
}
