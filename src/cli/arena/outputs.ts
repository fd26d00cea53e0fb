// Where a run's games go: the tally, the progress bar, the records, and at the end the report and the chart.

import { closeSync, openSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { renderChart } from '../../arena/chart';
import { recordOf, type ArenaGame } from '../../arena/play';
import { formatReport } from '../../arena/table';
import { createTally } from '../../arena/tally';
import { fail } from '../../core/errors';
import { ENGINES } from '../../games/index';
import { formatRecord } from '../../record/format';
import { JSON_FLAG, textFlag, type Args } from '../command';
import { print, warn } from '../output';
import type { Header } from './results-file';

export const OUTPUT_FLAGS = {
  records: { value: 'FILE', help: 'Write the games there as records.' },
  chart: { value: 'FILE', help: 'Write an SVG chart of the ratings there.' },
  ...JSON_FLAG,
};

export interface Outputs {
  /** Takes the games in order. Returns `false` once SPRT has its verdict. */
  add(game: ArenaGame): boolean;
  finish(): void;
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** `inputs` are the files that must not be written over. */
export function openOutputs(
  args: Args,
  { game: kind, plan }: Header,
  total: number,
  inputs: readonly string[],
): Outputs {
  const { definition } = ENGINES[kind];
  const [records, chart] = ['records', 'chart'].map((name) => textFlag(args, name));
  const taken = inputs.map((path) => resolve(path));
  for (const path of [records, chart].filter((path) => path !== undefined)) {
    if (taken.includes(resolve(path))) {
      fail('bad-option', `${path} is named twice, and would be written over.`);
    }
    taken.push(resolve(path));
    // A path that cannot be written should fail now, and an old file should stay until there is a new one.
    closeSync(openSync(path, 'a'));
  }
  const tally = createTally(definition, plan);
  let recordsFile: number | undefined;
  let done = 0;
  let drawnAt = 0;
  return {
    add(game) {
      tally.add(game);
      if (records) {
        recordsFile ??= openSync(records, 'w');
        writeFileSync(recordsFile, `${formatRecord(definition, recordOf(definition, plan, game))}\n`);
      }
      done++;
      if (process.stderr.isTTY && Date.now() - drawnAt >= REDRAW_MS) {
        drawnAt = Date.now();
        process.stderr.write(
          `\r${'█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░')} ${done}/${total}`,
        );
      }
      return !tally.isDecided();
    },
    finish() {
      if (drawnAt) process.stderr.write('\r\x1b[K');
      const report = tally.report();
      print(args.flags.json ? JSON.stringify(report) : formatReport(report));
      if (args.flags.json) for (const { message } of report.warnings) warn(`Warning: ${message}`);
      if (chart) writeFileSync(chart, `${renderChart(report)}\n`);
    },
  };
}
