import { countSeries } from '../../arena/plan';
import { fail } from '../../core/errors';
import { shardOf } from '../arena/describe';
import { openOutputs, OUTPUT_FLAGS } from '../arena/outputs';
import { changeOfBot, differenceBetween, readResults, type StoredResults } from '../arena/results-file';
import type { Command } from '../command';
import { withFiles } from '../files/write';

export const merge: Command = {
  name: 'merge',
  summary: 'Print one report for the results files of an arena run, such as those of its shards.',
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
      let found = 0;
      for (let index = 0; index < total && !files.every((file) => file.isExhausted()); index++) {
        const series = await byShard.get(shardOf(plan, index, shard[1]))?.take(index);
        if (!series) continue;
        found++;
        if (!outputs.add(series)) return outputs.finish();
      }
      return outputs.finish(found < total ? whatIsMissing(byShard, shard[1]) : undefined);
    }),
};

function whatIsMissing(byShard: ReadonlyMap<number, StoredResults>, parts: number): string {
  const absent = Array.from({ length: parts }, (_, index) => index + 1).filter((part) => !byShard.has(part));
  if (absent.length === 0) return 'The run is unfinished. Repeat its arena command to finish it.';
  const others = absent.length > 1 ? `, and so are those of ${absent.length - 1} more` : '';
  return `The results of shard ${absent[0]}/${parts} are missing${others}.`;
}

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
    // An older file has no fingerprints, so agreeing with the first file is not enough.
    for (const earlier of byShard.values()) {
      const changed = changeOfBot(earlier.header, file.header);
      if (changed) {
        fail(
          'bad-data',
          `${file.path} and ${earlier.path} were played with different versions of ${changed}. Merge each file by itself.`,
        );
      }
    }
    if (byShard.has(part)) fail('bad-data', `Shard ${part}/${parts} is given twice.`);
    byShard.set(part, file);
  }
  return byShard;
}
