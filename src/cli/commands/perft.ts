import { sum } from '../../arena/statistics';
import { MAX_DEPTH } from '../../engine/constants';
import { ENGINES } from '../../games/index';
import { type Command, JSON_FLAG, readNumber, SUCCESS } from '../command';
import { divide, formatDivision } from '../divide';
import { print } from '../output';
import { readSetup, SETUP_FLAGS, startOf } from '../setup';

export const perft: Command = {
  name: 'perft',
  summary: 'Count the lines of exactly DEPTH moves.',
  words: ['DEPTH', 1, 1],
  flags: { divide: { help: 'Give the count for each first move.' }, ...SETUP_FLAGS, ...JSON_FLAG },
  run(args) {
    const depth = readNumber('DEPTH', args.words[0], { range: [args.flags.divide ? 1 : 0, MAX_DEPTH] });
    const setup = readSetup(args);
    if (args.flags.divide) {
      const moves = divide(startOf(setup), depth);
      print(
        args.flags.json
          ? JSON.stringify({ depth, leaves: sum(Object.values(moves)), moves })
          : formatDivision(moves),
      );
      return SUCCESS;
    }
    const leaves = ENGINES[setup.game].perft(startOf(setup), depth);
    print(args.flags.json ? JSON.stringify({ depth, leaves }) : String(leaves));
    return SUCCESS;
  },
};
