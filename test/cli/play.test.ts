import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatMove } from '../../src/board/move-text';
import { createScreen } from '../../src/cli/terminal/screen';
import { hint } from '../../src/exports/bot';
import { solveClassic } from '../../src/exports/solver';
import { ENGINES } from '../../src/cli/engines';
import { CLI, cli, cliJson, converse, jsonLines } from '../support/cli';
import { GAMES } from '../support/games';
import { scratchFolder } from '../support/native';

const cwd = scratchFolder();
const read = (name) => readFileSync(join(cwd, name), 'utf8');

describe('the play command', () => {
  test.each([
    ['hourglass', 'hard', 'easy'],
    ['yote', 'level:2', 'nodes:200'],
  ])('two bots finish a game of %s, and the same seed gives the same moves', (game, red, blue) => {
    const args = `play --game ${game} --red ${red} --blue ${blue} --seed -5`;
    const { moves, outcome } = cliJson(args);
    expect(GAMES[game].outcome(moves.reduce(GAMES[game].play, GAMES[game].createGame()))).toEqual(
      outcome ?? 'an ending',
    );
    expect(cli(args).stdout.match(/(?<=plays )\S+/g)).toEqual(moves);
  });

  test('the perfect player wins a theoretically won game', () => {
    expect(cliJson('play --red perfect --blue depth:6 --must-jump').outcome.winner).toBe('red');
  });

  test('a human player is told why a move is illegal and can try again', () => {
    const { stdout, stderr } = cli('play --blue human --json', { input: 'b1-b2\r\n\r\n B2-B3\r\nb4xb2' });
    expect(stderr).toContain('b2 is occupied');
    expect(JSON.parse(stdout)).toMatchObject({ moves: ['b2-b3', 'b4xb2'], outcome: null });
  });

  test('exits when the game ends, even if stdin is still open', async () => {
    const { say, exited } = converse([CLI, 'play', '--safe-centre']);
    say('b2-b3');
    expect(await exited).toEqual([0, null]);
  });
});

test('a single game keeps its JSON fields, and may start from a finished position', () => {
  const position = '.../.../r/.../... b 0';
  expect(cliJson(['play', '--seed', '1', '--position', position])).toEqual({
    seed: 1,
    moves: [],
    position,
    outcome: { winner: 'red', reason: 'captured' },
    winner: 'red',
  });
});

describe('play --record', () => {
  test.each([
    ['quit', '1. b2-b3 b4xb2 *'],
    ['resign', '1. b2-b3 b4xb2 {Red resigns, and Blue wins.} 0-1'],
    ['undo', '1. b2-b3 *'],
  ])('saves the game when the input ends with %s', (word, moves) => {
    cli(`play --blue human --record ${word}.txt`, { cwd, input: `b2-b3\nb4xb2\n${word}` });
    expect(read(`${word}.txt`).split('[Blue "human"]')[1]).toBe(`\n\n${moves}\n`);
  });

  test.each([
    ['notes.txt', 'already exists'],
    ['missing/game.txt', 'Cannot write'],
    ['.', 'it is a folder'],
  ])('refuses %s before the game starts', (path, words) => {
    writeFileSync(join(cwd, 'notes.txt'), 'mine');
    const result = cli(['play', '--record', path], { cwd });
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
    expect(read('notes.txt')).toBe('mine');
  });
});

describe('a match', () => {
  /** The side to move can take the last enemy piece, so the starter wins every game. */
  const STARTER_WINS = ['--position', '.../.b./r/.../... r 0', '--red', 'hard', '--blue', 'hard'];
  /** One drop each reaches the move limit, so every game is drawn. */
  const ALWAYS_DRAWN = 'play --game yote --move-limit 1';

  test('best-of-three goes on to two wins, the loser starts the next game, and every game is saved', () => {
    const args = ['play', '--preset', 'best-of-three', ...STARTER_WINS, '--seed', '1'];
    const { seed, games, ...last } = cliJson([...args, '--record', 'match.txt'], { cwd });
    expect(games.map(({ moves, winner }) => [...moves, winner].join(' '))).toEqual([
      'b3xb5 red',
      'b3xb1 blue',
      'b3xb5 red',
    ]);
    expect([seed, last]).toEqual([1, games[2]]);
    expect(jsonLines(cli('replay match.txt --json', { cwd }).stdout)).toEqual(
      games.map(({ position, outcome }) => ({ position, outcome })),
    );
    expect(cli(args).stdout).toMatch(/Red 1, Blue 0[^]*Red 1, Blue 1[^]*Red wins the match!\n$/);
  });

  test('Red starts the first game, which is the single game with the same seed', () => {
    const args = 'play --red easy --blue easy --seed 4';
    const { seed, ...single } = cliJson(args);
    expect([seed, cliJson(`${args} --preset best-of-three`).games[0]]).toEqual([4, single]);
  });

  const drawnByBots = `${ALWAYS_DRAWN} --red random --blue random --json`;

  test('a match between two bots stops after ten draws in a row', () => {
    const { status, stdout, stderr } = cli(`${drawnByBots} --preset best-of-three`);
    expect([status, JSON.parse(stdout).games.length]).toEqual([0, 10]);
    expect(stderr).toContain('10 drawn games in a row');
  });

  test('--preset single-game plays one game, even if it is drawn', () => {
    const args = `${drawnByBots} --seed 1`;
    expect(cliJson(`${args} --preset single-game`)).toEqual(cliJson(args));
  });

  test('people may draw more often, and resigning ends the whole match', () => {
    const input = `${'@a1\n@f5\n'.repeat(11)}resign\n@a1`;
    const { games, winner } = cliJson(`${ALWAYS_DRAWN} --blue human --preset best-of-three`, { input });
    expect([games.length, winner]).toEqual([12, 'red']);
  });
});

describe('the prompt', () => {
  test("hint gives the library's hint without playing it, and help lists the commands", () => {
    const { stdout, stderr } = cli('play --json', { input: 'HINT\nhelp' });
    expect(stderr).toContain(
      `Type ${formatMove(hint(GAMES.hourglass.createGame(), { solution: solveClassic() }))} to play it.`,
    );
    expect(stderr).toMatch(/^ {2}hint .*\n {2}undo /m);
    expect(JSON.parse(stdout).moves).toEqual([]);
  });

  test.each([
    ['--preset tournament', 'There are no hints in a tournament.'],
    ['--blue human', 'Hints are available only against a bot.'],
  ])('there is no hint with %s', (flags, message) => {
    const { stderr } = cli(`play ${flags}`, { input: 'hint' });
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('Hint:');
  });

  test("undo takes back a move and the bot's reply, but not the bot's opening move", () => {
    const args = 'play --game yote --red level:1 --blue human --seed 1 --json';
    const { stdout, stderr } = cli(args, { input: '@a1\nundo\nundo' });
    expect(stderr).toMatch(/Took back @a1 and [^]*no move to take back/);
    expect(stdout).toBe(cli(args, { input: '' }).stdout);
  });
});

describe('the board', () => {
  function draw(kind, position, move, stream) {
    const engine = ENGINES[kind];
    const result = engine.definition.validateMove(engine.definition.createGame({ position }), move);
    let text = '';
    createScreen(engine, { ...stream, write: (piece) => (text += piece) }).showGame(result.next, result.move);
    return text;
  }
  const jump = (stream) => draw('yote', '6/6/6/b4b/rb4 r 5 5 9', 'a1xc1/f2', stream);

  test('a pipe gets plain text, with the moves that are left', () => {
    expect(jump({})).toContain('1  ·───·───R───·───·───·\n');
    expect(jump({})).toContain('\n55 moves left.\nBlue to move.');
    expect(draw('hourglass', undefined, 'b2-b3', {})).toContain(
      'by Blue 0.\n39 slides to a stand-off.\nBlue to move.',
    );
  });

  test('a terminal without colours still marks the last move', () => {
    const text = jump({ isTTY: true, hasColors: () => false });
    expect(text).toContain('2  B───·───·───·───·───×\n');
    expect(text).toContain('1  ○───×──[R]──·───·───·\n');
  });
});
