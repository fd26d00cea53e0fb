import { availableParallelism } from 'node:os';
import { countGames, createPlan, DEFAULT_SEED, PLAN_OPTIONS } from '../../arena/plan';
import type { ArenaGame } from '../../arena/play';
import type { SprtOptions } from '../../arena/statistics';
import { fail, quote } from '../../core/errors';
import { ENGINES } from '../../games/index';
import { openOutputs, OUTPUT_FLAGS, type Outputs } from '../arena/outputs';
import { createPool, type Pool } from '../arena/pool';
import { appenderTo, type Header, resumeFrom, type StoredResults } from '../arena/results-file';
import { indexesIn, readShard } from '../arena/shards';
import { type Args, type Command, INTERRUPTED, numberFlag, plainWord, SUCCESS, textFlag } from '../command';
import { claimFlag, withFiles } from '../files/write';
import { warn } from '../output';
import { PLAYERS_HELP } from '../players/built-in';
import { contestantNamed, filesOfPlayer, LIMIT_FLAGS, readLimits } from '../players/named';
import { PRESET_NAMES, readSetup, type Setup, SETUP_FLAGS } from '../setup';

/** How far each thread may run ahead of the oldest unfinished game. This bounds the memory. */
const LEAD = 128;

export const arena: Command = {
  name: 'arena',
  summary: 'Play bots against each other, each opening from both sides. More than two make a round robin.',
  words: ['PLAYER PLAYER…', 2, Infinity],
  flags: {
    games: { value: 'N', help: `For each pairing. Default: ${PLAN_OPTIONS.games.default}.` },
    seed: {
      value: 'N',
      help: `Settles the openings and the players' seeds. Default: ${DEFAULT_SEED}.`,
    },
    'opening-plies': {
      value: 'N',
      help: `Random moves to begin with. Default: ${PLAN_OPTIONS.openingPlies.default}.`,
    },
    sprt: { value: 'ELO0,ELO1[,ALPHA,BETA]', help: 'Stop a duel once it is clear which of the two holds.' },
    'sprt-model': { value: 'logistic|normalized', help: 'The scale of ELO0 and ELO1. Default: logistic.' },
    threads: { value: 'N', help: 'Default: one for each core.' },
    results: { value: 'FILE', help: 'Append each game there as it ends. The same command then resumes.' },
    shard: { value: 'I/N', help: 'Play only part I of N. "merge" joins the results files.' },
    ...LIMIT_FLAGS,
    preset: { value: 'NAME', help: `The rules of ${PRESET_NAMES.join(', ')}.` },
    ...SETUP_FLAGS,
    ...OUTPUT_FLAGS,
  },
  notes: PLAYERS_HELP,
  run: (args) =>
    withFiles(args.words.flatMap(filesOfPlayer), async (claim) => {
      const setup = readSetup(args);
      const limits = readLimits(args);
      for (const name of args.words) contestantNamed(name, setup, limits);
      const header = describeRun(args, setup, limits.ugiLimit);
      const { plan, shard } = header;
      const threads = numberFlag(args, 'threads', { range: [1, 1024] }) ?? availableParallelism();
      const results = await claimFlag(args, 'results', claim);
      const outputs = await openOutputs(args, header, Math.ceil(countGames(plan) / shard[1]), claim);
      const stored = results && (await resumeFrom(results, header));
      if (stored) warn(`The games in ${stored.path} are kept, and not played again.`);
      const append = results ? appenderTo(results, header, !!stored) : () => undefined;
      const pool = createPool({ setup, plan, typed: args.words, limits }, threads, append);
      const interrupt = (): void => void pool.close(INTERRUPTED);
      process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
      try {
        await playInOrder(header, stored, pool, outputs, LEAD * threads);
        append();
        outputs.finish();
        return SUCCESS;
      } catch (error) {
        if (error !== INTERRUPTED) throw error;
        outputs.finish();
        warn(
          results
            ? 'Interrupted. The same command resumes.'
            : 'Interrupted. With --results, a run can be resumed.',
        );
        return INTERRUPTED;
      } finally {
        await Promise.all([pool.close(), stored?.close()]);
      }
    }),
};

/** Games end in any order, and are counted in theirs, so neither threads nor resuming change the result. */
async function playInOrder(
  { plan, shard }: Header,
  stored: StoredResults | undefined,
  pool: Pool,
  outputs: Outputs,
  lead: number,
): Promise<void> {
  const coming: (ArenaGame | Promise<ArenaGame>)[] = [];
  for (const index of indexesIn(plan, shard)) {
    const known = await stored?.take(index);
    coming.push(known ?? pool.play(index));
    const isDue = coming.length >= lead || coming[0] === known;
    if (isDue && !outputs.add(await coming.splice(0, 1)[0])) return;
  }
  for (const game of coming) if (!outputs.add(await game)) return;
}

function describeRun(args: Args, { game, rules }: Setup, ugiLimit: string): Header {
  const names = args.words.map((name, index) => {
    const earlier = args.words.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
  const plan = createPlan(ENGINES[game].definition, names, {
    rules,
    games: numberFlag(args, 'games', PLAN_OPTIONS.games),
    seed: numberFlag(args, 'seed', PLAN_OPTIONS.seed),
    openingPlies: numberFlag(args, 'opening-plies', PLAN_OPTIONS.openingPlies),
    sprt: readSprt(args),
  });
  const shard = readShard(textFlag(args, 'shard'));
  if (shard[1] > 1 && plan.sprt) {
    fail('bad-option', 'SPRT must see every game as it ends, so it cannot be sharded.');
  }
  if (shard[1] > 1 && !args.flags.results) {
    fail('bad-option', '--shard needs --results, for "merge" to read.');
  }
  return { kind: 'arena-results', version: 1, game, plan, ugiLimit, shard };
}

function readSprt(args: Args): SprtOptions | null {
  const [text, model] = ['sprt', 'sprt-model'].map((name) => textFlag(args, name));
  if (text === undefined) return model ? fail('bad-option', '--sprt-model needs --sprt.') : null;
  const numbers = text.split(',').map((word) => (word.trim() ? Number(word) : NaN));
  if (![2, 4].includes(numbers.length)) fail('bad-option', `--sprt looks like 0,10, not ${quote(text)}.`);
  const [elo0, elo1, alpha, beta] = numbers;
  return { elo0, elo1, alpha, beta, model: (model && plainWord(model)) as SprtOptions['model'] };
}
