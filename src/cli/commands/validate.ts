import { formatMove } from '../../board/move-text';
import { attempt, isObject, refuse, type Result, unwrap } from '../../core/errors';
import type { AnyGame, GameDefinition, Outcome } from '../../core/game';
import { checkOptions } from '../../core/options';
import { ENGINES } from '../engines';
import { statusOf } from '../../ui/status';
import { type Args, type Command, JSON_FLAG, REFUSED, SUCCESS } from '../command';
import { lineBatches, lineRefusal } from '../files/read';
import { print, printAndDrain, refuseInput, warn } from '../output';
import { gameOfPosition, readGameKind, readSetup, type Setup, SETUP_FLAGS, startOf } from '../setup';

interface MoveResult {
  readonly move: string;
  readonly captures: readonly string[];
  readonly position: string;
  readonly outcome: Outcome | null;
}

/** The maximum length of a request's `id`, which is echoed in the response. */
const MAX_ID = 64;

export const validate: Command = {
  name: 'validate',
  summary:
    'Check whether moves are legal. Moves given as arguments are played in order. Without arguments, it reads one JSON request per line from standard input.',
  positionals: '[MOVE...]',
  flags: { ...SETUP_FLAGS, ...JSON_FLAG },
  notes:
    'A request is {"position", "move"}, and may also have "game", "id" and rule options.\n' +
    'The flags supply the defaults. Each response is one of:\n' +
    '  {"ok": true, "move", "captures", "position", "outcome"}\n' +
    '  {"ok": false, "code", "message"}',
  run: (args) => (args.positionals.length > 0 ? checkMoves(args) : serveLines(args)),
};

function checkMoves(args: Args): number {
  const setup = readSetup(args);
  const { definition } = ENGINES[setup.game];
  let game = startOf(setup);
  for (const [index, move] of args.positionals.entries()) {
    const result = definition.validateMove(game, move);
    if (args.flags.json) print(JSON.stringify(attempt(() => judge(definition, game, move))));
    else if (!result.ok) warn(`Move ${index + 1} is illegal (${result.code}). ${result.message}`);
    if (!result.ok) return REFUSED;
    game = result.next;
  }
  if (!args.flags.json) {
    print(`${definition.formatPosition(game)}\n${statusOf(game.turn, definition.outcome(game))}.`);
  }
  return SUCCESS;
}

async function serveLines(args: Args): Promise<number> {
  const setup = readSetup(args);
  startOf(setup);
  for await (const lines of lineBatches(process.stdin)) {
    const answers = lines.map((line) => answer(line, setup, args.flags.game !== undefined));
    if (answers.some(({ ok }) => !ok)) refuseInput();
    await printAndDrain(answers.map((each) => JSON.stringify(each)));
  }
  return SUCCESS;
}

function answer(line: string, defaults: Setup, isGameSet: boolean): Result<MoveResult> {
  const parsed = lineRefusal(line) ?? parseRequest(line);
  if (!parsed.ok) return parsed;
  const { request } = parsed;
  const { id, game, move, ...rules } = request;
  const hasId = Number.isSafeInteger(id) || (typeof id === 'string' && id.length <= MAX_ID);
  if (id != null && !hasId) {
    return refuse('bad-option', `id must be a safe integer, or text of up to ${MAX_ID} characters.`);
  }
  const result = attempt(() => {
    const implied =
      isGameSet || rules.position === undefined ? defaults.game : gameOfPosition(rules.position);
    const kind = game === undefined ? implied : readGameKind('game', game);
    const { definition } = ENGINES[kind];
    checkOptions(request, {
      position: {},
      move: {},
      game: {},
      id: {},
      starter: {},
      ...definition.ruleOptions,
    });
    return judge(
      definition,
      definition.createGame(kind === defaults.game ? { ...defaults.rules, ...rules } : rules),
      move,
    );
  });
  return hasId ? Object.assign(result, { id }) : result;
}

function parseRequest(line: string): Result<{ readonly request: Record<string, unknown> }> {
  const expected = 'Each line must be a JSON object with "position" and "move".';
  try {
    const request: unknown = JSON.parse(line.trim());
    return isObject(request) ? { ok: true, request } : refuse('malformed', expected);
  } catch (error) {
    return refuse('malformed', `${expected} This line is not valid JSON: ${(error as SyntaxError).message}.`);
  }
}

function judge(definition: GameDefinition, game: AnyGame, request: unknown): MoveResult {
  const { move, next } = unwrap(definition.validateMove(game, request));
  const position = definition.formatPosition(next);
  return { move: formatMove(move), captures: move.captures, position, outcome: definition.outcome(next) };
}
