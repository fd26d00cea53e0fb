// The results file, in JSON Lines: a header that identifies the run, then one line per game in order of completion. The
// games of a match share one line, as an array.

import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { type ArenaGame, type Fault, movesOf, nextStart, type Series, startingGame } from '../../arena/game';
import { createPlan, fixtureAt, type Plan } from '../../arena/plan';
import type { TimeTaken } from '../../arena/player';
import { attempt, fail, quote, unwrap } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { checkOption, COUNT } from '../../core/options';
import { checkSame, type Stored, storedList, storedObject, storedOfKind } from '../../core/restore';
import { bySide, otherSide } from '../../core/sides';
import { type GameKind } from '../../games/index';
import { ENGINES } from '../engines';
import { MAX_GAMES } from '../../match/match';
import { gameAt, replay } from '../../record/record';
import { bytesOf, eachLine, lineRefusal, parseJson } from '../files/read';
import type { OutputFile } from '../files/write';
import { changedFile, type Fingerprint } from '../players/fingerprint';
import { readGameKind, type Setup } from '../setup';

/** The most parts that an arena run can be split into. */
export const MAX_SHARDS = 10_000;

/** Shard number `part` of `parts`, counting from 1. */
export type Shard = readonly [part: number, parts: number];

/** The first line of a results file. It holds every setting that affects the run's games. */
export interface Header {
  readonly kind: 'arena-results';
  readonly version: 1;
  readonly game: Setup['game'];
  readonly plan: Plan;
  readonly ugiLimit: string;
  readonly endgames?: number;
  readonly shard: Shard;
  /** The `botVersion` of the built-in bots that started the run. It is left out if it is 1, or if none of them plays. */
  readonly botVersion?: number;
  /** The fingerprint of each player. It is left out if all are built in, and older files do not have it. */
  readonly fingerprints?: readonly Fingerprint[];
}

/** A results file that is open for reading. */
export interface StoredResults {
  readonly path: string;
  readonly header: Header;
  /**
   * Reads ahead to the series at `index`, or returns `undefined` if the file lacks it. Call it with increasing indexes:
   * the file is almost in that order, so few series are buffered.
   */
  take(index: number): Promise<Series | undefined>;
  /** Whether every series in the file has been taken. */
  isExhausted(): boolean;
  close(): Promise<unknown>;
}

/** The line length limit. The longest match, 60 games of 2,000 plies, takes under 2 million characters. */
const MAX_RESULT_LINE = 4_000_000;

/** Opens a results file and reads its header. Games are read on demand. Throws `bad-data` for a bad header. */
export async function readResults(path: string): Promise<StoredResults> {
  const lines = eachLine(bytesOf(path), MAX_RESULT_LINE);
  const checked = <T extends object>(where: string, read: () => T): T => {
    const result = attempt(() => ({ value: read() }));
    return result.ok ? result.value : fail('bad-data', `${path} ${where}: ${result.message}`);
  };
  const first = (await lines.next()).value ?? '';
  const header = checked('is not a results file', () => {
    unwrap(lineRefusal(first, MAX_RESULT_LINE) ?? { ok: true });
    return readResultsHeader(parseJson(first) ?? fail('bad-data', 'its first line is not JSON.'));
  });
  const ahead = new Map<number, Series>();
  let isAtEnd = false;
  return {
    path,
    header,
    async take(index) {
      while (!ahead.has(index)) {
        const { value: line } = await lines.next();
        isAtEnd = line === undefined;
        if (line === undefined) return undefined;
        const data = parseJson(line);
        // A killed process can leave a truncated line. Skip it, so that its game is played again.
        if (data === undefined) continue;
        const series = checked(`has a bad game, ${quote(line)}`, () => readSeries(header, data));
        const [{ index: found }] = series;
        if (found >= index && !ahead.has(found)) ahead.set(found, series);
      }
      const series = ahead.get(index);
      ahead.delete(index);
      return series;
    },
    isExhausted: () => isAtEnd && ahead.size === 0,
    close: () => lines.return(undefined),
  };
}

function readResultsHeader(data: unknown): Header {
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
  if (stored.botVersion !== undefined) checkOption('botVersion', stored.botVersion, COUNT);
  return {
    kind: 'arena-results',
    version: 1,
    game,
    plan,
    ugiLimit: readText(stored.ugiLimit),
    endgames: stored.endgames as number | undefined,
    shard: [part, parts],
    botVersion: stored.botVersion as number | undefined,
    fingerprints: stored.fingerprints === undefined ? undefined : readFingerprints(stored.fingerprints, plan),
  };
}

function readFingerprints(data: unknown, { players }: Plan): Fingerprint[] {
  return storedList('fingerprints', data, players.length).map((files) =>
    storedList('a fingerprint', files, Infinity).map((entry) => {
      const [file, hash] = storedList('a file', entry, 2);
      return [readText(file), readText(hash)];
    }),
  );
}

/** Names what differs between the players of two runs with the same settings, or returns `undefined`. */
export function changeOfBot(one: Header, other: Header): string | undefined {
  if (one.botVersion !== other.botVersion) return 'the built-in bot';
  const { fingerprints: theirs } = other;
  return (
    theirs && one.fingerprints?.map((files, player) => changedFile(files, theirs[player] ?? [])).find(Boolean)
  );
}

/** Returns the name of the first setting that differs between two runs, or `undefined` if they are the same run. */
export function differenceBetween(one: Header, other: Header): string | undefined {
  const fields = ({ game, plan, ugiLimit, endgames }: Header): Record<string, unknown> => ({
    game,
    ...plan,
    ugiLimit,
    endgames,
  });
  const [mine, theirs] = [one, other].map(fields);
  return Object.keys({ ...mine, ...theirs }).find(
    (key) => JSON.stringify(mine[key]) !== JSON.stringify(theirs[key]),
  );
}

/**
 * Returns a function that appends zero or more series to the file. The header is written on its first call, so that a
 * run that never starts leaves no file.
 */
export function appenderTo(
  file: OutputFile,
  header: Header,
  isResumed: boolean,
): (...series: Series[]) => void {
  // Written before the first series: the header, or a line break to end a truncated last line.
  let prefix = `${JSON.stringify(header)}\n`;
  if (isResumed) prefix = lastByteOf(file.path) === '\n' ? '' : '\n';
  return (...series) => {
    file.append(
      prefix +
        series.map((series) => `${JSON.stringify(header.plan.matches ? series : series[0])}\n`).join(''),
    );
    prefix = '';
  };
}

function lastByteOf(path: string): string {
  const handle = openSync(path, 'r');
  const byte = Buffer.alloc(1);
  readSync(handle, byte, 0, 1, fstatSync(handle).size - 1);
  closeSync(handle);
  return byte.toString();
}

/** Opens the existing results to resume from, if any. The new run may have more games, but must otherwise match. */
export async function resumeFrom(file: OutputFile, header: Header): Promise<StoredResults | undefined> {
  const { path } = file;
  if (!existsSync(path) || statSync(path).size === 0) return undefined;
  const stored = await readResults(path);
  const { plan, shard } = stored.header;
  const grown = { ...stored.header, plan: { ...plan, games: Math.max(plan.games, header.plan.games) } };
  const difference = String(shard) === String(header.shard) ? differenceBetween(header, grown) : 'shard';
  if (difference) {
    fail(
      'bad-option',
      `${path} holds another run, which differs in its ${difference}. Give --results a new file.`,
    );
  }
  const changed = changeOfBot(stored.header, header);
  if (changed) {
    fail(
      'bad-option',
      `${path} was started with another version of ${changed}. Give --results a new file. The "merge" command still reports the old one.`,
    );
  }
  // The header is rewritten if the number of games grew, and an older file gains the fingerprints that it lacks.
  if (plan.games === header.plan.games && !!stored.header.fingerprints === !!header.fingerprints) {
    return stored;
  }
  await stored.close();
  await rewrite(file, header);
  return readResults(path);
}

async function rewrite(file: OutputFile, header: Header): Promise<void> {
  const lines = eachLine(bytesOf(file.path), MAX_RESULT_LINE);
  await lines.next();
  file.write(`${JSON.stringify(header)}\n`);
  for await (const line of lines) file.write(`${line}\n`);
  file.commit();
}

/** Validates a line of a results file by replaying its moves, so that a damaged file cannot give a false result. */
function readSeries(
  { game: kind, plan }: { readonly game: GameKind; readonly plan: Plan },
  data: unknown,
): Series {
  const { definition } = ENGINES[kind];
  const list = plan.matches ? storedList('the match', data, MAX_GAMES) : [data];
  const first = storedObject('the game', list[0]);
  checkOption('index', first.index, COUNT);
  const games: ArenaGame[] = [];
  let start: string | null | undefined = plan.book && readText(first.start);
  while (start !== null) {
    games.push(readGame(definition, plan, first.index as number, start, list[games.length]));
    start = nextStart(definition, plan, games);
  }
  if (games.length < list.length) fail('bad-data', 'The match has more games after its last one.');
  return games;
}

function readGame(
  definition: GameDefinition,
  plan: Plan,
  index: number,
  start: string | undefined,
  data: unknown,
): ArenaGame {
  const stored = storedObject('the game', data);
  const { red, blue } = fixtureAt(plan, index);
  const moves = readText(stored.moves);
  const end = gameAt(
    definition,
    replay(definition, startingGame(definition, plan, start), movesOf({ moves })),
  );
  const outcome = definition.outcome(end);
  const game: ArenaGame = {
    index,
    red,
    blue,
    ...(start && { start }),
    ...(outcome ?? { winner: otherSide(end.turn), reason: 'forfeit' }),
    moves,
    fault: outcome
      ? null
      : {
          player: end.turn === 'red' ? red : blue,
          position: definition.formatPosition(end),
          ...readFault(storedObject('fault', stored.fault)),
        },
    ...(stored.times !== undefined && {
      times: bySide((side) => readTime(storedObject('times', stored.times)[side])),
    }),
  };
  checkSame(data, game, 'game');
  return game;
}

/** Reads the fields of a fault that the moves do not imply. */
function readFault({ reason, kind, seed, move, stack }: Stored): Omit<Fault, 'player' | 'position'> {
  if (kind === undefined) return { reason: readText(reason) };
  checkOption("a fault's kind", kind, { choices: ['time', 'error'] });
  checkOption("a fault's seed", seed, COUNT);
  return {
    reason: readText(reason),
    kind: kind as Fault['kind'],
    seed: seed as number,
    ...(move !== undefined && { move: readText(move) }),
    ...(stack !== undefined && { stack: readText(stack) }),
  };
}

function readTime(data: unknown): TimeTaken {
  const stored = storedObject('a time', data);
  const [moves, totalMs, maxMs] = [stored.moves, stored.totalMs, stored.maxMs].map((value) =>
    typeof value === 'number' && value >= 0
      ? value
      : fail('bad-data', `Expected a time, not ${quote(value)}.`),
  );
  return { moves, totalMs, maxMs };
}

/** Returns `value` if it is a string. Otherwise throws `bad-data`. */
export function readText(value: unknown): string {
  return typeof value === 'string' ? value : fail('bad-data', `Expected text, not ${quote(value)}.`);
}
