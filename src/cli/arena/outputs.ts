// The outputs of a run: the progress bar and the records while it plays, and the report and the chart at the end.

import { formatReport, renderChart } from '../../arena/format';
import { recordOf, type Series } from '../../arena/game';
import { createTally } from '../../arena/tally';
import { ENGINES } from '../engines';
import { formatRecord } from '../../record/format';
import { type Args, JSON_FLAG } from '../command';
import { type Claim, claimFlag } from '../files/write';
import { createProgress, print, warn } from '../output';
import type { Header } from './results-file';

/** The output flags that `arena` and `merge` share. */
export const OUTPUT_FLAGS = {
  records: { value: 'FILE', help: 'Save the games to this file as game records.' },
  chart: { value: 'FILE', help: 'Save an SVG chart of the ratings to this file.' },
  ...JSON_FLAG,
};

/** Collects the games of an arena run, and writes the report and the files that the flags ask for. */
export interface Outputs {
  /**
   * Adds the next series (one game, or the games of one match). Call it in the order of the schedule. Returns `false`
   * if the run should stop, because its sequential test (SPRT) has reached a verdict.
   */
  add(series: Series): boolean;
  /** Prints the report, and saves the records and the chart if any series was added. */
  finish(): void;
}

/**
 * Locks the files that `--records` and `--chart` name, and returns the outputs of a run.
 *
 * @param total - The number of series in the run, for the progress bar.
 * @param claim - Locks a file for writing. It comes from `withFiles`.
 */
export async function openOutputs(
  args: Args,
  { game: kind, plan }: Header,
  total: number,
  claim: Claim,
): Promise<Outputs> {
  const { definition } = ENGINES[kind];
  const records = await claimFlag(args, 'records', claim);
  const chart = await claimFlag(args, 'chart', claim);
  const tally = createTally(definition, plan);
  const progress = createProgress(total);
  let done = 0;
  return {
    add(series) {
      tally.add(series);
      for (const game of series) {
        records?.write(`${formatRecord(definition, recordOf(definition, plan, game))}\n`);
      }
      progress.show(++done);
      return !tally.isDecided();
    },
    finish() {
      progress.clear();
      const report = tally.report();
      print(args.flags.json ? JSON.stringify(report) : formatReport(report));
      if (args.flags.json) for (const { message } of report.warnings) warn(`Warning: ${message}`);
      chart?.write(`${renderChart(report)}\n`);
      // If the run was interrupted before its first game, keep the existing files.
      if (done === 0) return;
      try {
        records?.commit();
      } finally {
        chart?.commit();
      }
    },
  };
}
