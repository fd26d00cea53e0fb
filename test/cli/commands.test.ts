import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { formatOptions, optionCatalogue } from '../../src/exports/options';
import { fr } from '../../src/locale/fr';
import { CLI, cli, cliJson, converse, jsonLines } from '../support/cli';
import { refusal } from '../support/games';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
const START = 'bbb/bbb/./rrr/rrr r 0';

test('--version prints the version, and --help lists commands and describes rule flags from the catalogue', () => {
  expect(cli('--version').stdout).toBe(`${version}\n`);
  expect(cli('--help').stdout).toMatch(/play[^]*arena/);
  const unwrapped = cli('play --help').stdout.replace(/\s+/g, ' ');
  expect(unwrapped).toContain(optionCatalogue.find(({ key }) => key === 'mustJump').effect);
});

test('every line of every help text fits in 100 columns', () => {
  const overview = cli('--help').stdout;
  const commands = overview.match(/(?<=^ {2})\w+/gm);
  expect(commands).toContain('arena');
  const texts = [overview, ...commands.map((command) => cli(`${command} --help`).stdout)];
  expect(texts.flatMap((text) => text.split('\n')).filter((line) => line.length > 100)).toEqual([]);
});

test.each([
  ['dance', 'unknown command'],
  ['perft', "missing required argument 'DEPTH'"],
  ['perft 1 2', 'too many arguments'],
  ['perft x', 'DEPTH must be a whole number'],
  ['perft 1 --safe-center', '--safe-centre'],
  ['perft 1 --board', 'argument missing'],
  ['arena hard easy --results --json', 'needs a value'],
  ['arena hard', 'from 2 to 64 players'],
  ['perft 1 --board round', '"classic" or "tall"'],
  ['perft 1 --move-limit 5', 'a rule of --game yote'],
  ['perft 1 --position x', 'Bad position'],
  ['play --red expert', 'Unknown player'],
  ['play --red hard --game yote', 'plays only --game hourglass'],
  ['arena hard level:1', 'plays only --game yote'],
  ['analyse perfect --board tall', 'Classic'],
  ['replay missing.txt', 'missing.txt'],
  ['options --format pdf', '"md" or "html"'],
])('"%s" exits with code 2 and an error that mentions %j', (args, words) => {
  expect(cli(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('a command may be typed in capitals or spelt "analyze", and a seed may be negative', () => {
  expect(cliJson('Analyze --depth 1').depth).toBe(1);
  expect(cliJson('play --red easy --seed -5').seed).toBe(-5);
});

test('perft prints the leaf count for both games and honours rule flags', () => {
  expect(cli('perft 5').stdout).toBe('160\n');
  expect(cliJson('perft 3 --game Yoté')).toEqual({ depth: 3, leaves: 27180 });
  expect(cli(['perft', '1', '--multi-jump', '--position', 'b1b2b/6/4b1/2rb2/5r r 0 0']).stdout).toBe('12\n');
  expect(cli('perft 2 --safe-centre')).toMatchObject({
    stdout: '0\n',
    stderr: expect.stringContaining('Warning'),
  });
});

test('analyse prints the best line, from a search or from the solver', () => {
  const position = ['--position', '.../.b./r/.r./rrr r 0'];
  expect(cliJson(['analyse', ...position])).toMatchObject({ move: 'b3xb5', score: 9999, line: ['b3xb5'] });
  expect(cliJson('analyse --game yote --depth 2')).toMatchObject({ depth: 2 });
  expect(cliJson('analyse perfect --must-jump')).toMatchObject({ result: 'win' });
});

describe('the run command', () => {
  const file = join(folder, 'saves', 'run.json');
  const run = (input) => cliJson(['run', '--file', file], { input });

  test('saves after each move, resumes from the file, and keeps the statistics', () => {
    expect(run('@a1\n')).toEqual({ level: 1, score: 0, status: 'playing', stats: { wins: 0, best: null } });
    run('@f5\n@f4\nquit');
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    expect(saved.game.movesMade).toBeGreaterThanOrEqual(4);
    writeFileSync(file, `\uFEFF${JSON.stringify({ ...saved, stats: { wins: 7, best: 2 } }, null, 2)}`);
    expect(run('resign')).toMatchObject({ status: 'over', stats: { wins: 7, best: 2 } });
    expect(run('')).toMatchObject({ status: 'playing', stats: { wins: 7, best: 2 } });
  });

  test('shows the moves left, and explains that a run has no hints and no undo', () => {
    const { stdout, stderr } = cli(['run', '--file', join(folder, 'short.json')], {
      input: '@a1\nhint\nundo',
    });
    expect(stdout.match(/\d+ moves left/g)).toEqual(['60 moves left', '59 moves left']);
    expect(stderr).toContain('There are no hints in a run.\nMoves cannot be taken back in a run.');
  });

  test('refuses to overwrite a file that is not a saved run', () => {
    const notes = join(folder, 'notes.txt');
    writeFileSync(notes, 'mine');
    expect(cli(['run', '--file', notes]).status).toBe(2);
    expect(readFileSync(notes, 'utf8')).toBe('mine');
  });
});

describe('the replay command', () => {
  const text = '[Game "Yoté"]\n@c3 *\n\n[Event "x"]\nb2-b3 b4-b3 *\n\n[SafeCentre "on"]\nb2-b3 1-0\n';

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${text}`)],
  ])('reads records of both games from a file in %s, and continues after an invalid record', (_, bytes) => {
    const file = join(folder, 'games.txt');
    writeFileSync(file, bytes);
    const { status, stdout } = cli(['replay', file, '--json']);
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toEqual([
      { position: '....../....../..r.../....../...... b 11 12 1', outcome: null },
      refusal('occupied', 'Line 5'),
      { position: 'bbb/bbb/r/r.r/rrr b 1', outcome: { winner: 'red', reason: 'stuck' } },
    ]);
  });

  test('prints the winner of a record that ends with a declared result', () => {
    const file = join(folder, 'resigned.txt');
    writeFileSync(file, '1. b2-b3 0-1\n');
    expect(cli(['replay', file]).stdout).toContain('Blue wins.');
  });
});

describe('JSON given where records are expected', () => {
  const result = { seed: 1, moves: ['b2-b3'], outcome: { winner: 'red', reason: 'stuck' }, winner: 'red' };
  const message = /^(\S+: )?The input is JSON, not a game record\..*\n$/;

  test.each([
    ['review -', `${JSON.stringify(result)}\n`.repeat(2)],
    ['replay -', `\uFEFF${JSON.stringify([result], null, 2)}`],
  ])('"%s" says once that the input is not a record', (args, input) => {
    expect(cli(args, { input })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('arena --openings says so too', () => {
    writeFileSync(join(folder, 'book.json'), JSON.stringify(result));
    expect(cli('arena easy hard --openings book.json', { cwd: folder }).stderr).toMatch(message);
  });

  test('a record that starts with JSON in a comment is still read as a record', () => {
    const { stdout } = cli('replay - --json', { input: '{"id": 1} 1. b1-b2 *\n\n{"id": 2} 1. b2-b3 *' });
    expect(jsonLines(stdout)).toMatchObject([refusal('occupied'), { outcome: null }]);
  });
});

test('arena and play infer Yoté from a player such as level:1', () => {
  expect(cli('arena level:2 level:1 --games 2 --threads 1').stdout).toMatch(/^yote/);
  expect(cliJson('play --blue Level:1 --preset best-of-three', { input: '@c3' }).moves[0]).toBe('@c3');
});

describe('the validate command', () => {
  test('plays the moves given as arguments, and stops at the first illegal move', () => {
    expect(cli('validate b2-b3 b4xb2')).toMatchObject({
      status: 0,
      stdout: 'bbb/b.b/./rbr/rrr r 0\nRed to move.\n',
    });
    expect(cli('validate b2-b3 b4-b3 a1-a2')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Move 2 is illegal (occupied)'),
    });
  });

  test('answers each line of stdin immediately, and continues after invalid lines', async () => {
    const { say, until, child, exited } = converse([CLI, 'validate']);
    const ask = async (line) => {
      say(typeof line === 'string' ? line : JSON.stringify(line));
      return JSON.parse((await until('{'))[0]);
    };
    expect(
      await ask(`\uFEFF{"position": "${START}", "move": "b2-b3", "safeCentre": true, "id": 7}\r`),
    ).toEqual({
      ok: true,
      id: 7,
      move: 'b2-b3',
      captures: [],
      position: 'bbb/bbb/r/r.r/rrr b 1',
      outcome: { winner: 'red', reason: 'stuck' },
    });
    expect(await ask('{"id": 9007199254740993, "move": "b2-b3"}')).toEqual(refusal('bad-option', 'id'));
    expect(await ask('{oops')).toEqual(refusal('malformed'));
    expect(await ask('x'.repeat(300_000))).toEqual(refusal('too-large'));
    expect(await ask('{"__proto__": {}, "move": "b2-b3"}')).toEqual(refusal('bad-option', '__proto__'));
    expect(await ask({ position: 5, move: 'b2-b3' })).toEqual(refusal('bad-position'));
    expect(await ask({ position: START })).toEqual(refusal('malformed'));
    const drop = { kind: 'drop', path: ['c3'] };
    expect(await ask({ game: 'yote', moveLimit: 5, move: drop })).toMatchObject({ ok: true, move: '@c3' });
    expect(await ask({ position: '6/6/6/6/6 b 12 12 0', move: drop })).toMatchObject({ ok: true });
    child.stdin.end();
    expect(await exited).toEqual([1, null]);
  });

  test('reports the syntax error of a line that is not JSON, without echoing a long line', () => {
    const lines = ['{"move": "b2-b3",}', `{"move": ${'x'.repeat(5000)}}`, '[]'];
    const [comma, long, array] = jsonLines(cli('validate', { input: lines.join('\n') }).stdout);
    expect(comma).toMatchObject({
      code: 'malformed',
      message: expect.stringMatching(/not valid JSON: .* position 17/),
    });
    expect(long.message).toContain("Unexpected token 'x'");
    expect(long.message).not.toContain('x'.repeat(25));
    expect(array.message).toBe('Each line must be a JSON object with "position" and "move".');
  });

  test('an undecodable first line does not affect the following lines', () => {
    const { stdout } = cli('validate', {
      input: Buffer.from('{"id": "\xe9"}\n{"move": "b2-b3"}\n', 'latin1'),
    });
    expect(jsonLines(stdout)).toMatchObject([{ code: 'malformed' }, { ok: true }]);
    expect(stdout).toContain('not UTF-8');
  });
});

test('analyse --lines, perft --divide and arena --endgames are honoured', () => {
  const { lines } = cliJson([
    'analyse',
    '--lines',
    '2',
    '--endgames',
    '3',
    '--position',
    '.../.../.../..././.../.b./.r./r.. r 0',
  ]);
  expect(lines).toMatchObject([{ move: 'b2xb4', winIn: 1 }, {}]);
  expect(cliJson('perft 2 --divide')).toEqual({
    depth: 2,
    leaves: 3,
    moves: { 'a2-b3': 1, 'b2-b3': 1, 'c2-b3': 1 },
  });
  expect(cli('arena hard easy --board tall --endgames 3').stderr).toContain('needs a player that searches');
  expect(cliJson('arena nodes:100 easy --board tall --endgames 3 --games 2').games).toBe(2);
});

test("review annotates the mistakes in a record, keeps the author's comments, and is idempotent", () => {
  const input = '[Event "x"] 1. @c3 {mine} @c4 2. c3xc5 *';
  const { stdout } = cli('review - --nodes 4000', { input });
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /Event "x".*1. @c3 {mine} @c4\?\? {Blunder. By dropping a piece on c4, Blue leaves a piece open to capture. Red can now jump from c3 to c5, capturing on c4. The bot prefers to drop a piece on (..), which leaves Red no capture on the next move. \[%review mark=4 line=\w+ sum=\w+]} \(1... @\1 .*\) 2. c3xc5 {Review: Red made 0 blunders and 0 mistakes. Blue made 1 blunder and 0 mistakes. \[%review sum=\w+]} \*/,
  );
  expect(cli('review - --nodes 4000', { input: stdout })).toMatchObject({ status: 0, stdout, stderr: '' });
});

test('review --chart draws the score, and refuses to overwrite the input file', () => {
  writeFileSync(join(folder, 'game.pdn'), '1. @c3 @c4 2. c3xc5 *');
  const run = (chart) => cli(`review game.pdn --nodes 4000 --chart ${chart}`, { cwd: folder });
  expect([run('game.pdn').status, run('score.svg').status]).toEqual([2, 0]);
  expect(readFileSync(join(folder, 'score.svg'), 'utf8').match(/<polyline|<circle/g)).toEqual([
    '<polyline',
    '<circle',
  ]);
});

test('perft and analyse accept --preset, and analyse explains that a score is not a piece count', () => {
  const position = ['--position', '6/6/rb1b2/6/6 r 5 5 9'];
  const [single, chains] = [[], ['--preset', 'Traditional']].map(
    (preset) => cli(['perft', '1', ...position, ...preset]).stdout,
  );
  expect(chains).not.toEqual(single);
  expect(cli('analyse --preset traditional --depth 1').stdout).toContain('Best move: @');
  const { stdout } = cli(['analyse', '--depth', '4', '--position', '..r/.b./.../r.././b../.../r../... r 0']);
  expect(stdout).toContain('not a count of pieces');
});

test("by default, review does not fault the terminal's hint", () => {
  const play = (input, ...flags) =>
    cli(['play', '--position', '.bb/..b/r/r.r/rr. r 1', ...flags], { input, cwd: folder });
  const [, move] = /Type (\S+) to play it/.exec(play('hint\nquit\n').stderr);
  play(`${move}\nquit\n`, '--record', 'hinted.txt');
  expect(cliJson('review hinted.txt', { cwd: folder })[0]).toMatchObject({ move, reason: null });
});

test.each([
  ['review - --nodes 100 --chart FILE', '<svg'],
  ['play --red easy --blue easy --seed 1 --record FILE', '[Result "0-1"]'],
])('%s finishes its file when nobody reads its output', async (command, expected) => {
  const file = join(folder, `unread-${command.split(' ')[0]}`);
  const { child, exited } = converse([CLI, ...command.replace('FILE', file).split(' ')]);
  child.stdout.destroy();
  child.stdin.end('1. b2-b3 b4xb2 *\n\n'.repeat(3));
  expect((await exited)[0]).toBe(0);
  expect(readFileSync(file, 'utf8')).toContain(expected);
});

test('undo is refused in a tournament', () => {
  const { stderr, stdout } = cli('play --preset tournament --blue human', { input: 'b2-b3\nundo\nquit\n' });
  expect(stderr).toContain('Moves cannot be taken back in a tournament.');
  expect(stdout).not.toContain('Took back');
});

test('options takes a preset, sections and --fragment, and links to pictures in any folder', () => {
  const { stdout } = cli([
    'options',
    '--preset',
    'Tournament',
    '--sections',
    'rules, Bot',
    '--fragment',
    '--locale',
    'fr',
  ]);
  const sections = ['rules', 'bot'];
  expect(stdout).toBe(formatOptions('html', { preset: 'TOURNAMENT', sections, fragment: true, wording: fr }));
  expect(cli('options --preset best-of-three').stdout).toMatch(/^# Rule options: Best of three/);
  expect(cli('options --json --preset tournament')).toMatchObject({ status: 2, stdout: '' });
  expect(cli(['options', '--pictures', '1) rules'], { cwd: folder }).stdout).toContain(
    '(1%29%20rules/board-tall.svg)',
  );
});
