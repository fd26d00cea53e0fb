import { sum } from '../../arena/statistics';
import { formatMove } from '../../board/move-text';
import { unwrap } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import { MAX_DEPTH } from '../../engine/constants';
import { type GameKind } from '../../games/index';
import { ENGINES } from '../engines';
import { type Command, JSON_FLAG, readNumber, SUCCESS } from '../command';
import { print } from '../output';
import { readSetup, SETUP_FLAGS, startOf } from '../setup';

export const perft: Command = {
  name: 'perft',
  summary: 'Count the legal move sequences of length DEPTH, to test a move generator.',
  positionals: '<DEPTH>',
  flags: { divide: { help: 'Show a separate count for each first move.' }, ...SETUP_FLAGS, ...JSON_FLAG },
  run(args) {
    const depth = readNumber('DEPTH', args.positionals[0], { range: [args.flags.divide ? 1 : 0, MAX_DEPTH] });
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

/** Returns the perft count at `depth`, split by first move. */
export function divide(game: AnyGame, depth: number): Record<string, number> {
  const { definition, perft } = ENGINES[game.kind as GameKind];
  const counts = definition
    .legalMoves(game)
    .map((move) => [formatMove(move), perft(unwrap(definition.validateMove(game, move)).next, depth - 1)]);
  return Object.fromEntries(counts.sort());
}

/** Formats the counts as chess engines do, so that two engines' outputs can be compared line by line. */
export function formatDivision(counts: Readonly<Record<string, number>>): string {
  const rows = Object.entries(counts).map(([move, leaves]) => `${move}: ${leaves}\n`);
  return `${rows.join('')}\nNodes searched: ${sum(Object.values(counts))}`;
}
