import { availableParallelism } from 'node:os';
import type { Series } from '../../arena/game';
import { countSeries, openingAt } from '../../arena/plan';
import { readBookFile } from '../arena/book-file';
import { bookPath, describeRun, indexesIn, RUN_FLAGS } from '../arena/describe';
import { openOutputs, OUTPUT_FLAGS, type Outputs } from '../arena/outputs';
import { createPool, type Pool } from '../arena/pool';
import { appenderTo, type Header, resumeFrom, type StoredResults } from '../arena/results-file';
import { type Command, INTERRUPTED, numberFlag } from '../command';
import { claimFlag, withFiles } from '../files/write';
import { warn } from '../output';
import { gameOfPlayers, PLAYERS_HELP } from '../players/built-in';
import { filesOfPlayer, LIMIT_FLAGS, playerNamed, readLimits } from '../players/named';
import { readSetup, SETUP_FLAGS } from '../setup';

/** How many games per thread may be scheduled beyond the oldest unfinished game. This bounds memory use. */
const LEAD = 128;

export const arena: Command = {
  name: 'arena',
  summary:
    'Play bots against each other and estimate their Elo ratings. Each opening is played twice, with the colours swapped. Three or more players play a round robin.',
  positionals: '<PLAYER...>',
  flags: {
    ...RUN_FLAGS,
    threads: { value: 'N', help: 'The number of threads. Default: one per CPU core.' },
    results: {
      value: 'FILE',
      help: 'Save each game to this file as it ends. Repeat the command to resume an interrupted run.',
    },
    ...LIMIT_FLAGS,
    ...SETUP_FLAGS,
    ...OUTPUT_FLAGS,
  },
  notes: PLAYERS_HELP,
  run: (args) =>
    withFiles([...args.positionals.flatMap(filesOfPlayer), bookPath(args) ?? ''], async (claim) => {
      const path = bookPath(args);
      const { setup, book } =
        path === undefined
          ? { setup: readSetup(args, gameOfPlayers(args.positionals)), book: undefined }
          : await readBookFile(path, args);
      const limits = readLimits(args, setup, args.positionals);
      for (const name of args.positionals) playerNamed(name, setup, limits);
      const header = describeRun(args, setup, book, limits);
      const { plan, shard } = header;
      const total = Math.ceil(countSeries(plan) / shard[1]);
      const threads = Math.min(
        total,
        numberFlag(args, 'threads', { range: [1, 1024] }) ?? availableParallelism(),
      );
      const results = await claimFlag(args, 'results', claim);
      const outputs = await openOutputs(args, header, total, claim);
      let stored: StoredResults | undefined;
      let append: (...series: Series[]) => void = () => undefined;
      const pool = createPool(
        { setup, plan, playerArgs: args.positionals, limits },
        threads,
        (index) => openingAt(plan, book, index),
        (series) => append(series),
      );
      const interrupt = (): void => void pool.close(INTERRUPTED);
      process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
      try {
        await pool.started;
        stored = results && (await resumeFrom(results, header));
        if (stored) warn(`Resuming: the games in ${stored.path} are kept, and not played again.`);
        if (results) append = appenderTo(results, header, !!stored);
        await playInOrder(header, stored, pool, outputs, LEAD * threads);
        append();
        return outputs.finish();
      } catch (error) {
        if (error !== INTERRUPTED) throw error;
        outputs.finish('The run was interrupted.');
        warn(
          results
            ? 'Interrupted. Run the same command again to resume.'
            : 'Interrupted. Use --results FILE to make a run resumable.',
        );
        return INTERRUPTED;
      } finally {
        await Promise.all([pool.close(), stored?.close()]);
      }
    }),
};

/** Games finish in any order but are counted in index order, so that threads and resuming never change the result. */
async function playInOrder(
  { plan, shard }: Header,
  stored: StoredResults | undefined,
  pool: Pool,
  outputs: Outputs,
  lead: number,
): Promise<void> {
  const coming: (Series | Promise<Series>)[] = [];
  for (const index of indexesIn(plan, shard)) {
    const known = await stored?.take(index);
    coming.push(known ?? pool.play(index));
    const isDue = coming.length >= lead || coming[0] === known;
    if (!isDue) continue;
    const [oldest] = coming.splice(0, 1);
    if (!outputs.add(await oldest)) return;
  }
  for (const series of coming) if (!outputs.add(await series)) return;
}
