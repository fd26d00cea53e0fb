// The outputs of a run: the progress bar and the records while it plays, and the report and the chart at the end.

import { statSync } from 'node:fs';
import { formatLlr, formatReport, renderChart } from '../../arena/format';
import { recordOf, type Series } from '../../arena/game';
import { BOT_ERROR } from '../../arena/report';
import type { Sprt } from '../../arena/statistics';
import { createTally } from '../../arena/tally';
import { ENGINES } from '../engines';
import { formatRecord } from '../../record/format';
import { type Args, JSON_FLAG, REFUSED, SUCCESS } from '../command';
import { type Claim, claimFlag, type OutputFile } from '../files/write';
import { createProgress, createStatusLine, print, warn } from '../output';
import type { Header } from './results-file';

/** The output flags that `arena` and `merge` share. */
export const OUTPUT_FLAGS = {
  recover: {
    help: 'Expect forfeits: count a throw, a crash, an illegal move or a hang as an ordinary loss, instead of as a broken bot.',
  },
  records: { value: 'FILE', help: 'Save the games to this file as game records.' },
  chart: { value: 'FILE', help: 'Save an SVG chart of the ratings to this file.' },
  ...JSON_FLAG,
};

/** Collects the games of an arena run, and writes the report and the files that the flags ask for. */
export interface Outputs {
  /**
   * Adds the next series (one game, or the games of one match). Call it in the order of the schedule. Returns `false`
   * if the run should stop, because its sequential test (SPRT) has reached a verdict or met a broken bot.
   */
  add(series: Series): boolean;
  /**
   * Prints the report, saves the records and the chart, and returns the exit code.
   *
   * @param missing - If some of the run's games were not added, a sentence that says why.
   */
  finish(missing?: string): number;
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
  const tally = createTally(definition, plan, !!args.flags.recover);
  const describeTest = (done: number): string => `SPRT: ${done} played, ${formatLlr(tally.sprt() as Sprt)}`;
  const progress = plan.sprt ? createStatusLine(describeTest) : createProgress(total);
  let done = 0;
  return {
    add(series) {
      tally.add(series);
      for (const game of series) {
        records?.write(`${formatRecord(definition, recordOf(definition, plan, game))}\n`);
      }
      progress.show(++done);
      return !tally.shouldStop();
    },
    finish(missing) {
      progress.clear();
      const whole = tally.report();
      const partial = missing ? [{ code: 'partial', message: `This report is partial. ${missing}` }] : [];
      const report = { ...whole, warnings: [...whole.warnings, ...partial] };
      print(args.flags.json ? JSON.stringify(report) : formatReport(report));
      if (args.flags.json) for (const { message } of report.warnings) warn(`Warning: ${message}`);
      const isBroken = report.warnings.some(({ code }) => code === BOT_ERROR);
      const isCutShort = !!missing || (isBroken && !!plan.sprt);
      chart?.write(`${renderChart(report)}\n`);
      try {
        if (done > 0) save(records, isCutShort);
      } finally {
        if (done > 0) save(chart, isCutShort);
      }
      return isBroken ? REFUSED : SUCCESS;
    },
  };
}

/** Part of a run is worth saving, but not in place of what a file already holds. */
function save(file: OutputFile | undefined, isCutShort: boolean): void {
  if (file && isCutShort && statSync(file.path, { throwIfNoEntry: false })?.size) {
    warn(`${file.path} was left as it was, because only part of the run was played.`);
  } else file?.commit();
}
