import { gameAt } from '../../record/record';
import { statusOf } from '../../ui/status';
import { type Command, JSON_FLAG, SUCCESS } from '../command';
import { validRecords, UNTAGGED_FLAG } from '../files/records';
import { printAndDrain } from '../output';

export const replay: Command = {
  name: 'replay',
  summary:
    'Check the game records in a file, and print how each game ended. Use "-" as FILE to read standard input.',
  positionals: '<FILE>',
  flags: {
    ...UNTAGGED_FLAG,
    ...JSON_FLAG,
  },
  async run(args) {
    for await (const { definition, record, count } of validRecords(args)) {
      const game = gameAt(definition, record);
      const position = definition.formatPosition(game);
      const outcome = definition.outcome(game);
      const declared = outcome || record.result === '*' ? undefined : record.result;
      await printAndDrain([
        args.flags.json
          ? JSON.stringify({ position, outcome, declared })
          : `Record ${count}: ${record.result} at "${position}". ${statusOf(game.turn, outcome, record.result)}.`,
      ]);
    }
    return SUCCESS;
  },
};
