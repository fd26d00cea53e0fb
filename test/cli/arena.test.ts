// The arena and merge commands. Tests that kill processes or wait on real clocks are in e2e/cli-arena.test.ts.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runArena } from '../../src/exports/arena';
import { chooseMove } from '../../src/exports/bot';
import { hourglass } from '../../src/exports/index';
import { arenaFolder } from '../support/arena';
import { CLI, cli, cliJson, jsonLines } from '../support/cli';
import { untimed } from '../support/games';
import { ROOT } from '../support/native';

const { cwd, read, write, arena, timedArena, merge } = arenaFolder();

test('arena gives the same report as runArena, and the same records, on any number of threads', async () => {
  const level =
    (level) =>
    (game, { seed }) =>
      chooseMove(game, { level, seed });
  const players = { hard: level('hard'), normal: level('normal'), easy: level('easy') };
  const expected = untimed(await runArena(hourglass, { players, games: 30, seed: 9 }));
  for (const threads of [1, 3]) {
    expect(
      arena(
        `hard normal easy --games 30 --seed 9 --threads ${threads} --records ${threads}.txt --chart c.svg`,
      ),
    ).toEqual(expected);
  }
  expect(read('3.txt')).toBe(read('1.txt'));
  expect(jsonLines(cli('replay 1.txt --json', { cwd }).stdout).filter(({ outcome }) => outcome)).toHaveLength(
    90,
  );
  expect(read('c.svg')).toContain('>normal<');
});

test('arena --sprt stops at the same game on any number of threads', () => {
  const [one, three] = [1, 3].map((threads) =>
    arena(`hard normal --games 9000 --sprt 0,30 --threads ${threads}`),
  );
  expect([one.sprt.verdict, three]).toEqual(['h1', one]);
});

test('arena accepts --preset, and the same player twice under distinct names', () => {
  expect(arena('easy easy --games 2 --preset tournament').pairings).toMatchObject([
    { a: 'easy', b: 'easy (2)' },
  ]);
});

test('merge combines shards into the report of a single run, and rejects a repeated shard', () => {
  const args = 'hard easy random --games 21';
  for (const part of [1, 2, 3]) arena(`${args} --shard ${part}/3 --results s${part}.jsonl`);
  expect(merge('s3.jsonl s1.jsonl s2.jsonl')).toEqual(arena(args));
  const partial = merge('s1.jsonl s2.jsonl');
  expect(partial.games + merge('s3.jsonl').games).toBe(63);
  expect(partial.warnings.at(-1)).toEqual({ code: 'partial', message: expect.stringContaining('shard 3/3') });
  expect(cli('merge s1.jsonl s1.jsonl', { cwd }).stderr).toContain('twice');
});

test('arena can extend a results file with more games, and merge accepts an empty shard', () => {
  arena('hard easy --games 4 --results more.jsonl');
  expect(arena('hard easy --games 10 --results more.jsonl')).toEqual(arena('hard easy --games 10'));
  expect(cliJson('merge more.jsonl', { cwd }).games).toBe(10);
  for (const part of [1, 2]) arena(`hard easy --games 2 --shard ${part}/2 --results few${part}.jsonl`);
  expect(cliJson('merge few1.jsonl few2.jsonl', { cwd }).games).toBe(2);
});

test('arena refuses to change a results file that is from another run, tampered with, or unrelated', () => {
  arena('hard easy --games 4 --results old.jsonl');
  write('forged.jsonl', read('old.jsonl').replace(/"winner":"red"/g, '"winner":"blue"'));
  write('notes.txt', 'mine');
  for (const [args, file, words] of [
    ['--seed 2', 'old.jsonl', 'differs in its seed'],
    ['--records old.jsonl', 'old.jsonl', 'named twice'],
    ['--seed 1', 'forged.jsonl', 'game.winner'],
    ['--seed 1', 'notes.txt', 'not a results file'],
  ]) {
    const before = read(file);
    expect(cli(`arena hard easy --games 4 --results ${file} ${args}`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
    expect(read(file)).toBe(before);
  }
});

describe('a JavaScript module as an arena player', () => {
  test('can call console.log without corrupting the JSON report', () => {
    const library = JSON.stringify(join(ROOT, 'dist/index.cjs'));
    write(
      'bot.cjs',
      `module.exports = async (game) => (console.log('hm'), require(${library}).legalMoves(game)[0]);`,
    );
    expect(arena('./bot.cjs easy --games 4')).toMatchObject({ games: 4, faults: [] });
  });

  test.each([
    ['throw new Error("oops")', 'oops (bad.mjs:1)'],
    ['return "a1-c9"', 'Illegal move'],
  ])('forfeits each game when its body is: %s', (body, reason) => {
    write('bad.mjs', `export default () => { ${body} };`);
    const { faults, pairings } = arena('./bad.mjs easy --games 2 --recover');
    expect(pairings[0].losses).toBe(2);
    expect(faults[1]).toMatchObject({ player: './bad.mjs', reason: expect.stringContaining(reason) });
  });

  test.each([
    ['./missing.js', 'no file'],
    ['./empty.mjs', 'default export'],
    ['./empty.mjs?a=1&a=2', 'twice'],
  ])('the unusable player %s exits with code 2 instead of forfeiting', (player, words) => {
    write('empty.mjs', '');
    expect(cli(`arena ${player} easy`, { cwd })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});

test.skipIf(process.platform === 'win32')(
  'arena sends the rule options to a UGI engine, which plays without a forfeit',
  () => {
    const engine = `ugi:"${process.execPath}" "${CLI}" ugi`;
    expect(
      arena([engine, 'random', '--games', '4', '--board', 'tall', '--must-jump', '--ugi-limit', 'depth:1'])
        .faults,
    ).toEqual([]);
  },
);

test("arena points to the bot author's file when a player module throws or cannot be parsed", () => {
  const yote = pathToFileURL(join(ROOT, 'dist/yote.js'));
  write(
    'wrong-game.mjs',
    `import { legalMoves } from '${yote}';\nexport default (game) => legalMoves(game)[0];`,
  );
  expect(JSON.stringify(arena('./wrong-game.mjs easy --games 2 --recover'))).toContain('(wrong-game.mjs:2)');
  write('unparsable.mjs', 'export default (game) => { play( }');
  expect(cli('arena ./unparsable.mjs easy', { cwd }).stderr).toContain('"node ./unparsable.mjs" shows');
});

test.each([
  'hard normal --preset best-of-three --matches 9',
  'hard easy random --gauntlet --openings book.txt',
  'level:2 random --game yote --games 6 --openings unbalanced',
])('"arena %s" can be sharded, resumed and merged', (args) => {
  write('book.txt', 'b.b/.b./b/.r./r.r b 0\n'.repeat(3));
  for (const part of [1, 2]) {
    write(`part${part}.jsonl`, '');
    arena(`${args} --shard ${part}/2 --results part${part}.jsonl`);
  }
  write('part1.jsonl', read('part1.jsonl').slice(0, -30));
  arena(`${args} --shard 1/2 --results part1.jsonl`);
  expect(merge('part1.jsonl part2.jsonl')).toEqual(arena(`${args} --threads 1`));
});

test('arena resumes a results file written by the first release', () => {
  const [header, ...games] = readFileSync(join(ROOT, 'test/samples/1-92e2705/arena-results.jsonl'), 'utf8')
    .trim()
    .split('\n');
  write('released.jsonl', [header, ...games.slice(0, -1)].join('\n'));
  write('faulty.mjs', 'export default () => "x";');
  expect(arena('hard easy ./faulty.mjs --must-jump --games 2 --results released.jsonl --recover').games).toBe(
    6,
  );
  expect(read('released.jsonl').trim().split('\n')).toHaveLength(7);
});

test.each([
  ['\uFEFF# Mine\r\n"6/6/2rb2/6/6 r 11 11 2",\r\n\r\n 6/6/6/6/r5 B 11 12 1 ; the corner', 'yote', 4],
  ['[Board "tall"]\n1. a3-a4 *\n\n1. b3-b4 *', 'hourglass', 4],
])('arena infers the game from the opening book (case %#)', (text, game, games) => {
  write('book.txt', text);
  expect(arena('random random --openings book.txt')).toMatchObject({ game, games, faults: [] });
});

test.each([
  ['bbb/bbb/./rrr/rrr r\n\nbbb/bbb/./rrr/rrx r', 'book.txt: Line 3: Bad position'],
  ['bbb/bbb/./rrr/rrr r\n.../.../r/.../... b', 'Line 2: Bad position: the game is already over'],
  ['1. b2-b3 *\n\n1. b1-b2 *', 'book.txt: Line 3, move 1.'],
  ['1. b2-b3 *\n\n[MustJump "on"] *', 'Line 3: mustJump is true'],
  ['', 'no openings'],
])('arena rejects an invalid opening book before playing, and names the cause (case %#)', (text, words) => {
  write('book.txt', text);
  expect(cli('arena easy easy --openings book.txt', { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('the arena report lists the thinking time of each player', () => {
  const { times } = timedArena('search easy --board tall --games 1 --move-time 10 --margin 5000');
  expect(times.map(({ player }) => player)).toEqual(['search', 'easy']);
});

describe('results that an earlier version of the Yoté bot played', () => {
  const released = readFileSync(join(ROOT, 'test/samples/3-d4be21f/yote-arena-results.jsonl'), 'utf8');
  const run = (flags) => cli(`arena level:2 level:1 --move-limit 10 ${flags}`, { cwd });

  test('resuming is refused, and merge still reports them', () => {
    write('old-bot.jsonl', released);
    const { status, stderr } = run('--games 4 --results old-bot.jsonl');
    expect([status, stderr]).toEqual([2, expect.stringContaining('another version of the built-in bot')]);
    expect([read('old-bot.jsonl'), merge('old-bot.jsonl').games]).toEqual([released, 2]);
    run('--games 2 --results new-bot.jsonl');
    expect(run('--games 4 --results new-bot.jsonl')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Resuming'),
    });
  });

  test('merging them with a shard of this version is refused', () => {
    write('old-shard.jsonl', released.replace('"games":2', '"games":4').replace('[1,1]', '[1,2]'));
    run('--games 4 --shard 2/2 --results new-shard.jsonl');
    const { status, stderr } = cli('merge old-shard.jsonl new-shard.jsonl', { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('different versions of the built-in bot')]);
  });
});

test('merge reports an unfinished file as partial, and pairs only games that share an opening', () => {
  arena('hard easy --games 8 --threads 1 --results gaps.jsonl');
  const [header, ...games] = read('gaps.jsonl').trim().split('\n');
  write('gaps.jsonl', [header, games[0], games[3], games[4], games[5]].join('\n'));
  const { pairings, games: count } = merge('gaps.jsonl');
  expect([count, pairings[0].pairs.reduce((sum, pairs) => sum + pairs)]).toEqual([4, 1]);
  write('kept.txt', 'mine');
  expect(cli('merge gaps.jsonl --records kept.txt', { cwd }).stdout).toContain(
    'This report is partial. The run is unfinished.',
  );
  expect(read('kept.txt')).toBe('mine');
});

test('merge gives the verdict of an SPRT only if no game before it is missing', () => {
  const { status, stderr } = cli('arena hard easy --sprt 0,10 --threads 1 --results test.jsonl', { cwd });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^SPRT: 1 played, LLR/)]);
  const whole = merge('test.jsonl');
  expect([whole.sprt.verdict, whole.games > 100]).toEqual(['h1', true]);
  write('test.jsonl', read('test.jsonl').replace(/^\{"index":[23],.*\n/gm, ''));
  expect(merge('test.jsonl').sprt.verdict).toBe('continue');
});
