import { formatMove } from '../../board/move-text';
import { fail, quote } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import type { Analysis } from '../../core/search';
import { ENGINES } from '../engines';
import { type Args, type Command, JSON_FLAG, numberFlag, normaliseWord, SUCCESS } from '../command';
import { print } from '../output';
import { readSearchLimit, SEARCH_LIMITS } from '../players/built-in';
import {
  checkSolvedWhole,
  ENDGAMES_FLAG,
  readEndgames,
  readSetup,
  type Setup,
  SETUP_FLAGS,
  solutionFor,
  startOf,
} from '../setup';
import { drawGame } from '../terminal/screen';

export const analyse: Command = {
  name: 'analyse',
  summary:
    'Find the best move in a position, with its score and expected line. Without a limit, the search visits a million positions.',
  positionals: '[LIMIT]',
  flags: {
    depth: { value: 'N', help: 'Search this many plies ahead. A ply is one turn by one side.' },
    nodes: { value: 'N', help: 'Stop after searching this many positions.' },
    time: { value: 'MS', help: 'Stop after this many milliseconds.' },
    lines: { value: 'N', help: 'Show the best N moves, each with its score and line.' },
    exact: { help: 'Search every move to the full depth, without reductions or forward pruning.' },
    ...ENDGAMES_FLAG,
    ...SETUP_FLAGS,
    ...JSON_FLAG,
  },
  notes:
    'LIMIT is depth:N, nodes:N, time:MS or perfect.\n"perfect" gives the exact result from the solver. It works only on the Classic board.',
  run(args) {
    const setup = readSetup(args);
    const engine = ENGINES[setup.game];
    const game = startOf(setup);
    const outcome = engine.definition.outcome(game);
    const [data, text] = outcome ? [{ outcome }, ''] : formatAnalysis(args, findLines(args, setup, game));
    if (args.flags.json) print(JSON.stringify(data));
    // `print` would escape the board's colours.
    else {
      process.stdout.write(`${drawGame(engine, game, process.stdout)}\n${text && `\n${text.trimEnd()}\n`}`);
    }
    return SUCCESS;
  },
};

const SCALE = 'A score is an estimate, not a count of pieces: a lead of one piece can score several hundred.';

function isPerfect({ positionals }: Args): boolean {
  return normaliseWord(positionals[0] ?? '') === 'perfect';
}

function findLines(args: Args, setup: Setup, game: AnyGame): Analysis[] {
  const [word] = isPerfect(args) ? [] : args.positionals;
  const pieces = readEndgames(args, setup);
  const options = {
    lines: numberFlag(args, 'lines', SEARCH_LIMITS.nodes) ?? 1,
    exact: !!args.flags.exact,
    depth: numberFlag(args, 'depth', SEARCH_LIMITS.depth),
    nodes: numberFlag(args, 'nodes', SEARCH_LIMITS.nodes),
    timeMs: numberFlag(args, 'time', SEARCH_LIMITS.time),
    ...(word &&
      (readSearchLimit(word) ??
        fail(
          'bad-option',
          `${quote(word)} is not a search limit. Use perfect, depth:N, nodes:N or time:MS.`,
        ))),
  };
  if (isPerfect(args)) checkSolvedWhole(setup);
  return ENGINES[setup.game].analyse(game, {
    ...options,
    solution: pieces || isPerfect(args) ? solutionFor(setup, pieces) : undefined,
  });
}

function formatAnalysis(args: Args, lines: readonly Analysis[]): [data: object, text: string] {
  const entries = lines.map(({ score, winIn, depth, nodes, line: moves }) => {
    const line = moves.map(formatMove);
    const result = resultOfScore(score);
    return isPerfect(args)
      ? { move: line[0], result, winIn, line }
      : { move: line[0], score, winIn, depth, nodes, line };
  });
  const [best] = entries;
  const effort = isPerfect(args) ? [] : [`Depth ${best.depth}, ${best.nodes} positions`];
  const scale = !isPerfect(args) && lines.some(({ winIn }) => winIn === null) ? [SCALE] : [];
  if (args.flags.lines !== undefined) {
    const scores = lines.map(describeScore);
    const width = Math.max(...scores.map(({ length }) => length));
    const rows = entries.map(({ line }, index) => `  ${scores[index].padEnd(width)}  ${line.join(' ')}`);
    return [{ ...best, lines: entries }, ['For the side to move:', ...rows, ...effort, ...scale].join('\n')];
  }
  const worth = best.result
    ? `With perfect play: a ${best.result} for the side to move`
    : `Score: ${describeScore(lines[0])} for the side to move`;
  return [
    best,
    [`Best move: ${best.move}`, worth, `Line: ${best.line.join(' ')}`, ...effort, ...scale].join('\n'),
  ];
}
function resultOfScore(score: number): 'win' | 'loss' | 'draw' {
  if (score === 0) return 'draw';
  return score > 0 ? 'win' : 'loss';
}

function describeScore({ score, winIn }: Analysis): string {
  if (winIn === null) return `${score > 0 ? '+' : ''}${score}`;
  return `a ${winIn > 0 ? 'win' : 'loss'} in ${Math.abs(winIn)} ${Math.abs(winIn) === 1 ? 'ply' : 'plies'}`;
}
