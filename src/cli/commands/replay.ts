import { gameAt } from '../../record/record';
import { statusOf } from '../../ui/status';
import { type Command, JSON_FLAG, REFUSED, SUCCESS } from '../command';
import { recordsIn, textOf, UNTAGGED_FLAG, warnOfRecord } from '../files/records';
import { printInStep, warn } from '../output';
import { gameFlag } from '../setup';

export const replay: Command = {
  name: 'replay',
  summary: 'Check the records in a file, of either game. "-" reads standard input.',
  words: ['FILE', 1, 1],
  flags: {
    ...UNTAGGED_FLAG,
    ...JSON_FLAG,
  },
  async run(args) {
    let count = 0;
    for await (const found of recordsIn(textOf(args.words[0]), gameFlag(args))) {
      const { definition, result } = found;
      warnOfRecord(++count, found);
      if (!result.ok) {
        if (args.flags.json) await printInStep([JSON.stringify(result)]);
        continue;
      }
      const game = gameAt(definition, result.record);
      const position = definition.formatPosition(game);
      const outcome = definition.outcome(game);
      const declared = outcome || result.record.result === '*' ? undefined : result.record.result;
      await printInStep([
        args.flags.json
          ? JSON.stringify({ position, outcome, declared })
          : `Record ${count}: ${result.record.result} at "${position}". ${statusOf(game.turn, outcome, result.record.result)}.`,
      ]);
    }
    if (count === 0) warn('There are no records in it.');
    return count === 0 ? REFUSED : SUCCESS;
  },
};
