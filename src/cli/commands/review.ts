import { formatMove } from '../../board/move-text';
import { pickOptions } from '../../core/options';
import type { MoveReview } from '../../core/search';
import { ENGINES, type GameKind } from '../../games/index';
import { formatRecord } from '../../record/format';
import { annotate } from '../annotate';
import { type Command, JSON_FLAG, numberFlag, SUCCESS } from '../command';
import { recordsIn, textOf, UNTAGGED_FLAG, warnOfRecord } from '../files/records';
import { printInStep, refuseInput } from '../output';
import { SEARCH_LIMITS } from '../players/built-in';
import { createProgress } from '../progress';
import { gameFlag } from '../setup';
import { ENDGAMES_FLAG, readEndgames, solutionFor } from '../solutions';

/** Long, since the pauses only let the command hear of a closed output. */
const SLICE_MS = 200;

export const review: Command = {
  name: 'review',
  summary:
    'Write the records in a file again, with their mistakes marked and the better lines. "-" reads standard input.',
  words: ['FILE', 1, 1],
  flags: {
    nodes: { value: 'N', help: 'Positions to visit for each move. Default: 100000.' },
    ...ENDGAMES_FLAG,
    ...UNTAGGED_FLAG,
    ...JSON_FLAG,
  },
  notes: 'Games on Classic are judged by the solver.',
  async run(args) {
    const nodes = numberFlag(args, 'nodes', SEARCH_LIMITS.nodes);
    let count = 0;
    for await (const found of recordsIn(textOf(args.words[0]), gameFlag(args))) {
      const { definition, result } = found;
      warnOfRecord(++count, found);
      if (!result.ok) {
        if (args.flags.json) await printInStep([JSON.stringify(result)]);
        continue;
      }
      const { record } = result;
      const setup = {
        game: definition.kind as GameKind,
        rules: pickOptions(definition.ruleOptions, record.start),
      };
      const solution = solutionFor(setup, readEndgames(args, setup));
      const progress = createProgress(record.moves.length, `Record ${count} `);
      const onProgress = (share: number): void => progress.show(Math.round(share * record.moves.length));
      const reviews = await ENGINES[setup.game]
        .createSlicedBot({ sliceMs: SLICE_MS })
        .review(record, { nodes, solution, onProgress });
      progress.clear();
      await printInStep([
        args.flags.json
          ? JSON.stringify(reviews.map(asText))
          : formatRecord(definition, annotate(record, reviews)),
      ]);
    }
    if (count === 0) refuseInput('There are no records in it.');
    return SUCCESS;
  },
};

function asText(review: MoveReview): object {
  return {
    ...review,
    move: formatMove(review.move),
    best: formatMove(review.best),
    line: review.line.map(formatMove),
  };
}
