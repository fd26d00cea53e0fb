import { formatMove } from '../../board/move-text';
import { fail, quote, unwrap } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import type { SearchResult } from '../../core/search';
import { DECIDED, WIN } from '../../engine/search/constants';
import { ENGINES } from '../../games/index';
import { JSON_FLAG, numberFlag, plainWord, SUCCESS, type Args, type Command } from '../command';
import { print } from '../output';
import { perfectJudge, readSearchLimit, SEARCH_LIMITS } from '../players/built-in';
import { readSetup, SETUP_FLAGS, startOf, type Setup } from '../setup';
import { drawGame } from '../terminal';

/** A drawn line would run on to the stand-off. */
const DRAWN_LINE = 12;

export const analyse: Command = {
  name: 'analyse',
  summary: 'Find the best line and its score. With no limit, the search visits a million positions.',
  words: ['[perfect | depth:N | nodes:N | time:MS]', 0, 1],
  flags: {
    depth: { value: 'N', help: 'Stop after this many turns ahead.' },
    nodes: { value: 'N', help: 'Stop after this many positions.' },
    time: { value: 'MS', help: 'Stop after this long.' },
    ...SETUP_FLAGS,
    ...JSON_FLAG,
  },
  notes: 'With "perfect", Classic is solved and the result is exact.',
  run(args) {
    const setup = readSetup(args);
    const engine = ENGINES[setup.game];
    const game = startOf(setup);
    const outcome = engine.definition.outcome(game);
    const isPerfect = plainWord(args.words[0] ?? '') === 'perfect';
    const [data, text] = outcome
      ? [{ outcome }, '']
      : isPerfect
        ? solve(setup, game)
        : search(args, setup, game);
    print(args.flags.json ? JSON.stringify(data) : `${drawGame(engine, game)}\n\n${text}`.trimEnd());
    return SUCCESS;
  },
};

function search(args: Args, setup: Setup, game: AnyGame): [data: object, text: string] {
  const [word] = args.words;
  const result = ENGINES[setup.game].search(game, {
    depth: numberFlag(args, 'depth', SEARCH_LIMITS.depth),
    nodes: numberFlag(args, 'nodes', SEARCH_LIMITS.nodes),
    timeMs: numberFlag(args, 'time', SEARCH_LIMITS.time),
    ...(word && (readSearchLimit(word) ?? fail('bad-option', `${quote(word)} is not "perfect" or a limit.`))),
  });
  const { score, depth, nodes } = result;
  const line = result.line.map(formatMove);
  return [
    { move: line[0], score, depth, nodes, line },
    `Best move: ${line[0]}\nScore: ${describeScore(result)}\nLine: ${line.join(' ')}\nDepth ${depth}, ${nodes} positions`,
  ];
}

function describeScore({ score }: SearchResult): string {
  if (Math.abs(score) < DECIDED) {
    return `${score > 0 ? '+' : ''}${score} for the side to move (a piece is 100)`;
  }
  const plies = WIN - Math.abs(score);
  return `a ${score > 0 ? 'win' : 'loss'} for the side to move in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
}

function solve(setup: Setup, start: AnyGame): [data: object, text: string] {
  const { definition } = ENGINES[setup.game];
  const judge = perfectJudge(setup);
  const { result } = judge(start);
  const line: string[] = [];
  for (let game = start; !definition.outcome(game) && (result !== 'draw' || line.length < DRAWN_LINE);) {
    const { move } = judge(game);
    line.push(formatMove(move));
    game = unwrap(definition.validateMove(game, move)).next;
  }
  return [
    { move: line[0], result, line },
    `Best move: ${line[0]}\nWith perfect play: a ${result} for the side to move\nLine: ${line.join(' ')}`,
  ];
}
