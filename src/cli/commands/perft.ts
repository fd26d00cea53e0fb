import { MAX_DEPTH } from '../../engine/kernel';
import { ENGINES } from '../../games/index';
import { JSON_FLAG, readNumber, SUCCESS, type Command } from '../command';
import { print } from '../output';
import { readSetup, SETUP_FLAGS, startOf } from '../setup';

export const perft: Command = {
  name: 'perft',
  summary: 'Count the lines of exactly DEPTH moves.',
  words: ['DEPTH', 1, 1],
  flags: { ...SETUP_FLAGS, ...JSON_FLAG },
  run(args) {
    const depth = readNumber('DEPTH', args.words[0], { range: [0, MAX_DEPTH] });
    const setup = readSetup(args);
    const leaves = ENGINES[setup.game].perft(startOf(setup), depth);
    print(args.flags.json ? JSON.stringify({ depth, leaves }) : String(leaves));
    return SUCCESS;
  },
};
