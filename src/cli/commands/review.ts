import { formatMove } from '../../board/move-text';
import { attempt, fail, unwrap } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import type { MoveReview } from '../../core/search';
import { ENGINES } from '../engines';
import { formatRecord } from '../../record/format';
import { restoreRecord } from '../../record/restore';
import { type Args, type Command, JSON_FLAG, numberFlag, SUCCESS } from '../command';
import { validRecords, UNTAGGED_FLAG } from '../files/records';
import { claimFlag, saveText, withFiles } from '../files/write';
import { createProgress, printAndDrain, refuseInput } from '../output';
import { SEARCH_LIMITS } from '../players/built-in';
import { annotate, type ReviewedGame } from '../review-annotations';
import { drawScores } from '../review-chart';
import { ENDGAMES_FLAG, readEndgames, setupOf, solutionFor } from '../setup';

/** The review pauses between time slices only to notice a closed output, so the slices can be long. */
const SLICE_MS = 200;

const MAX_CHARTED = 1000;

export const review: Command = {
  name: 'review',
  summary:
    'Find the mistakes in recorded games. Prints each record with its mistakes explained, the suggested lines and the totals for each side. Use "-" as FILE to read standard input.',
  positionals: '<FILE>',
  flags: {
    nodes: { value: 'N', help: 'The number of positions to search per move. Default: 100000.' },
    chart: {
      value: 'FILE',
      help: `Save an SVG graph of each game's score to this file, for up to ${MAX_CHARTED} games.`,
    },
    ...ENDGAMES_FLAG,
    ...UNTAGGED_FLAG,
    ...JSON_FLAG,
  },
  notes: 'Games on the Classic board are reviewed exactly, using the solver.',
  run: (args) =>
    withFiles(args.positionals, async (claim) => {
      const chart = await claimFlag(args, 'chart', claim);
      const games: ReviewedGame[] = [];
      for await (const game of printReviews(args)) {
        if (!chart) continue;
        games.push(game);
        if (games.length > MAX_CHARTED) fail('too-large', `--chart draws ${MAX_CHARTED} games at most.`);
      }
      if (chart && games.length > 0) saveText(chart, `${drawScores(games)}\n`);
      return SUCCESS;
    }),
};

async function* printReviews(args: Args): AsyncGenerator<ReviewedGame> {
  const nodes = numberFlag(args, 'nodes', SEARCH_LIMITS.nodes);
  for await (const { definition, record, count } of validRecords(args)) {
    const setup = setupOf(record.start);
    const solution = solutionFor(setup, readEndgames(args, setup));
    const progress = createProgress(record.moves.length, `Record ${count} `);
    const onProgress = (share: number): void => progress.show(Math.round(share * record.moves.length));
    const reviews = await ENGINES[setup.game]
      .createSlicedBot({ sliceMs: SLICE_MS })
      .review(record, { nodes, solution, onProgress });
    progress.clear();
    const output = attempt(() => ({
      text: args.flags.json
        ? JSON.stringify(reviews.map(asText))
        : formatReviewed(definition, { record, reviews }),
    }));
    if (output.ok) {
      await printAndDrain([output.text]);
      yield { record, reviews };
    } else {
      refuseInput(`Record ${count} has no room for its review. ${output.message}`);
    }
  }
}

/** Returns the annotated record as text. Throws if the annotations take the record over one of its size limits. */
function formatReviewed(definition: GameDefinition, game: ReviewedGame): string {
  const annotated = annotate(definition, game);
  // `annotate` checks only the number of comments, and a record with too many marks or variations could not be read.
  return formatRecord(definition, unwrap(restoreRecord(definition, annotated)).record);
}

function asText(review: MoveReview): object {
  return {
    ...review,
    move: formatMove(review.move),
    best: formatMove(review.best),
    line: review.line.map(formatMove),
    refutation: review.refutation.map(formatMove),
  };
}
