import { name, version } from '../../../package.json';
import { attempt, fail, quote, type Refusal, refuse } from '../../core/errors';
import { type AnyGame, type GameDefinition, type Outcome, ruleIn } from '../../core/game';
import { otherSide } from '../../core/sides';
import { type GameKind, GAME_METADATA } from '../../games/index';
import { ENGINES } from '../engines';
import { ruleKey, tagOf } from '../../record/tags';
import { type Command, readNumber, SUCCESS } from '../command';
import { eachLine, lineRefusal } from '../files/read';
import { print } from '../output';
import { readSetup, type Setup, SETUP_FLAGS, startOf } from '../setup';
import { NO_MOVE, readGo, type SearchThread, startSearchThread, ignoredWords } from '../ugi-search';

interface UgiState {
  readonly rules: Setup['rules'];
  readonly game: AnyGame;
  /** The value of the `MultiPV` option. */
  readonly lines?: number;
  /**
   * Set when the last `position` command was refused. The game then counts as over, because a match runner may
   * otherwise keep asking for moves forever. An illegal move has a loser, but a position that cannot be read has no result.
   */
  readonly forcedOutcome?: Pick<Outcome, 'winner'> | 'no-result';
}

const MULTI_PV = { range: [1, 256] } as const;

export const ugi: Command = {
  name: 'ugi',
  summary:
    'Run as a Universal Game Interface (UGI) engine. It reads commands from standard input and answers on standard output. Player 1 is Red.',
  flags: SETUP_FLAGS,
  async run(args) {
    const setup = readSetup(args);
    const { definition } = ENGINES[setup.game];
    let state: UgiState = { rules: setup.rules, game: startOf(setup) };
    const searchThread = await startSearchThread();
    for await (const line of eachLine(process.stdin)) {
      const words = line.trim().toLowerCase().split(/\s+/);
      if (words[0] === 'stop' || words[0] === 'quit') searchThread.stop();
      if (words[0] === 'quit') break;
      const result =
        lineRefusal(line) ??
        attempt(() => {
          state = handleCommand(definition, searchThread, state, words);
          return {};
        });
      if (result.ok) continue;
      reportError(result);
      if (words[0] === 'query') print('response unknown');
      if (words[0] === 'position') state = { ...state, forcedOutcome: 'no-result' };
    }
    await searchThread.close();
    return SUCCESS;
  },
};

function handleCommand(
  definition: GameDefinition,
  searchThread: SearchThread,
  state: UgiState,
  [verb, ...words]: string[],
): UgiState {
  const { rules, game, lines = 1 } = state;
  if (verb === 'uginewgame') return { rules, lines, game: definition.createGame(rules) };
  if (verb === 'position') return { lines, ...readPositionCommand(definition, rules, words) };
  if (verb === 'setoption' && words[1] === 'multipv') {
    return { ...state, lines: readNumber('MultiPV', words[3] ?? '', MULTI_PV) };
  }
  if (verb === 'setoption') {
    const next = { lines, ...setOption(definition, rules, words) };
    if (definition.formatPosition(game) !== definition.formatPosition(definition.createGame(rules))) {
      print('info string Setting a rule resets the position. Send the position again.');
    }
    return next;
  }
  if (verb === 'go' && ignoredWords(words).length > 0) {
    reportError(refuse('malformed', `go ignores ${ignoredWords(words).map(quote).join(' ')}.`));
  }
  if (verb === 'ugi') print(introduce(definition, game));
  else if (verb === 'isready') print('readyok');
  else if (verb === 'query') print(`response ${answerQuery(definition, state, words[0])}`);
  else if (verb === 'go' && state.forcedOutcome) print(NO_MOVE);
  else if (verb === 'go') searchThread.start(game, readGo(words, game.turn), lines);
  else if (verb !== 'stop') fail('malformed', `Unknown command ${quote(verb)}.`);
  return state;
}

function introduce(definition: GameDefinition, game: AnyGame): string {
  const options = Object.entries(definition.ruleOptions).map(([key, { choices = [], range }]) => {
    const value = ruleIn(definition, game, key);
    let type = `combo default ${value} var ${choices.join(' var ')}`;
    if (range) type = `spin default ${value} min ${range[0]} max ${range[1]}`;
    else if (typeof value === 'boolean') type = `check default ${value}`;
    return `option name ${tagOf(key)} type ${type}`;
  });
  return [
    `id name ${name} ${version}`,
    `id author the ${name} authors`,
    ...options,
    `option name MultiPV type spin default 1 min 1 max ${MULTI_PV.range[1]}`,
    'ugiok',
  ].join('\n');
}

function setOption(
  definition: GameDefinition,
  before: Setup['rules'],
  [, name = '', , text = '']: string[],
): UgiState {
  const key = ruleKey(definition, name) ?? fail('bad-option', `Unknown option ${quote(name)}.`);
  const spec = definition.ruleOptions[key];
  const value = spec.range
    ? readNumber(name, text, spec)
    : (spec.choices?.find((each) => String(each) === text) ?? text);
  const rules = { ...before, [key]: value };
  return { rules, game: definition.createGame(rules) };
}

function readPositionCommand(
  definition: GameDefinition,
  rules: Setup['rules'],
  [source, ...words]: string[],
): UgiState {
  if (source !== 'startpos' && source !== 'fen') fail('malformed', 'position takes "startpos" or "fen".');
  const split = words.includes('moves') ? words.indexOf('moves') : words.length;
  // Position text identifies its own board, so drop the board option.
  const anyBoard = Object.fromEntries(
    Object.entries(rules).filter(([key]) => key !== GAME_METADATA[definition.kind as GameKind].boardOption),
  );
  const position = words.slice(0, split).join(' ');
  let game = definition.createGame(source === 'fen' ? { ...anyBoard, position } : rules);
  for (const move of words.slice(split + 1)) {
    const result = definition.validateMove(game, move);
    if (!result.ok) {
      reportError(result);
      // An illegal move forfeits the game.
      return { rules, game, forcedOutcome: definition.outcome(game) ?? { winner: otherSide(game.turn) } };
    }
    game = result.next;
  }
  return { rules, game };
}

function reportError({ code, message }: Refusal): void {
  print(`info string ${code}: ${message}`);
}

function answerQuery(
  definition: GameDefinition,
  { game, forcedOutcome }: UgiState,
  question: string,
): string | boolean {
  const outcome = forcedOutcome ?? definition.outcome(game);
  if (question === 'p1turn') return game.turn === 'red';
  if (question === 'gameover') return outcome !== null;
  if (question !== 'result') fail('malformed', 'query takes "p1turn", "gameover" or "result".');
  if (!outcome || outcome === 'no-result') return 'none';
  if (!outcome.winner) return 'draw';
  return outcome.winner === 'red' ? 'p1win' : 'p2win';
}
