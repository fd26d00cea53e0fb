import { countSeries } from '../../arena/plan';
import { fail } from '../../core/errors';
import { shardOf } from '../arena/describe';
import { openOutputs, OUTPUT_FLAGS } from '../arena/outputs';
import { differenceBetween, readResults, type StoredResults } from '../arena/results-file';
import { type Command, SUCCESS } from '../command';
import { withFiles } from '../files/write';
import { warn } from '../output';

export const merge: Command = {
  name: 'merge',
  summary: 'Combine the results files of a sharded arena run into one report.',
  positionals: '<FILE...>',
  flags: OUTPUT_FLAGS,
  run: (args) =>
    withFiles(args.positionals, async (claim) => {
      const files: StoredResults[] = [];
      for (const path of args.positionals) files.push(await readResults(path));
      const { header } = files[0];
      const { plan, shard } = header;
      const byShard = sortByShard(files);
      const total = countSeries(plan);
      const outputs = await openOutputs(args, header, total, claim);
      for (let index = 0; index < total; index++) {
        const part = shardOf(plan, index, shard[1]);
        const file =
          byShard.get(part) ?? fail('bad-data', `The results of shard ${part}/${shard[1]} are missing.`);
        const series = await file.take(index);
        if (!series) {
          fail('bad-data', `${file.path} is unfinished. Run its arena command again to finish it.`);
        }
        if (!outputs.add(series)) break;
      }
      outputs.finish();
      return SUCCESS;
    }),
};

function sortByShard(files: readonly StoredResults[]): Map<number, StoredResults> {
  const [first] = files;
  const byShard = new Map<number, StoredResults>();
  for (const file of files) {
    const [part, parts] = file.header.shard;
    const difference =
      parts === first.header.shard[1] ? differenceBetween(first.header, file.header) : 'number of shards';
    if (difference) {
      fail(
        'bad-data',
        `${file.path} is from a different run than ${first.path}: it differs in its ${difference}.`,
      );
    }
    if (file.header.botVersion !== first.header.botVersion) {
      warn(
        `Warning: ${file.path} and ${first.path} were started with different versions of the built-in bot. ` +
          'The report mixes the games of both versions.',
      );
    }
    if (byShard.has(part)) fail('bad-data', `Shard ${part}/${parts} is given twice.`);
    byShard.set(part, file);
  }
  return byShard;
}
