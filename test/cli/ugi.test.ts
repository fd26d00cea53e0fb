import { expect, test } from 'vitest';
import { readGo } from '../../src/cli/ugi-search';
import { CLI, cli, converse } from '../support/cli';

const answers = (lines, flags = []) =>
  cli(['ugi', ...flags], { input: lines.join('\r\n') })
    .stdout.trim()
    .split('\n');

test('the UGI engine answers "ugi" with its name and options', () => {
  expect(answers(['ugi', 'isready'], ['--game', 'yote'])).toEqual([
    expect.stringMatching(/^id name hourglass-jump \d/),
    expect.stringMatching(/^id author /),
    'option name MoveLimit type spin default 60 min 1 max 1000',
    ...['MultiJump', 'ThreePieceDraw', 'CountWhenStuck'].map(
      (name) => `option name ${name} type check default false`,
    ),
    'option name MultiPV type spin default 1 min 1 max 256',
    'ugiok',
    'readyok',
  ]);
});

test('the UGI engine answers queries using the rules chosen with setoption', () => {
  const queries = ['query p1turn', 'query gameover', 'query result'];
  const lines = [
    ...['position startpos moves b2-b3', ...queries],
    ...[
      'uginewgame',
      'setoption name SafeCentre value true',
      'position fen bbb/bbb/./rrr/rrr b 0 moves b4-b3',
      ...queries,
    ],
    ...['position fen b2/3/3/3/1/3/3/3/r2 r 60', 'query result', 'uginewgame', 'query result'],
  ];
  expect(answers(lines).join(' ').replaceAll('response ', '')).toBe(
    'false false none true true p2win draw none',
  );
});

test('the UGI engine reports an unknown command, and returns a null move after an invalid position', () => {
  expect(answers(['position startpos moves b2-b3 b4-b3', 'dance', 'go depth 1'])).toEqual([
    expect.stringContaining('info string occupied'),
    expect.stringContaining('Unknown command'),
    'bestmove 0000',
  ]);
});

test('the UGI engine treats an invalid position as game over, and responds to every query', () => {
  const lines = [
    'position startpos moves b2-b3 b4-b3',
    'query gameover',
    'query result',
    'position fen x',
    'query result',
    'query what',
    'uginewgame',
    'query gameover',
  ];
  expect(
    answers(lines)
      .filter((line) => !line.startsWith('info'))
      .join(' ')
      .replaceAll('response ', ''),
  ).toBe('true p1win none unknown false');
});

test('UGI "go" honours searchmoves, perft and MultiPV, and reports unsupported arguments', () => {
  const transcript = (...lines) =>
    answers(lines)
      .map((line) => line.replace(/ score.* pv/, ''))
      .join('|');
  expect(transcript('go searchmoves a2-b3 depth 1')).toBe('info depth 1 a2-b3|bestmove a2-b3');
  expect(transcript('go perft 2')).toBe('a2-b3: 1|b2-b3: 1|c2-b3: 1||Nodes searched: 3');
  expect(transcript('setoption name MultiPV value 2', 'uginewgame', 'go depth 1')).toMatch(
    /^info depth 1 multipv 1 (\S+)\|info depth 1 multipv 2 \S+\|bestmove \1$/,
  );
  expect(transcript('go searchmoves a1-a2 depth 1 ponder')).toMatch(
    /ignores "ponder".*occupied.*bestmove 0000/,
  );
});

test('UGI "go" prints an info line for each depth and then bestmove', () => {
  expect(answers(['position fen .../.b./r/.r./rrr r 0', 'go depth 5'])).toEqual([
    expect.stringMatching(/^info depth 1 score mate 1 nodes \d+ time \d+ nps \d+ pv b3xb5$/),
    'bestmove b3xb5',
  ]);
});

test.each(['startpos', 'fen .../.b./r/.r./rrr r 0'])(
  'UGI "go infinite" from %s answers isready, and sends bestmove only after stop',
  async (position) => {
    const { say, until, exited } = converse([CLI, 'ugi', '--board', 'tall']);
    say(`position ${position}\ngo infinite`);
    await until('info');
    say('isready');
    expect((await until('readyok')).join()).not.toContain('bestmove');
    say('stop');
    expect((await until('bestmove')).at(-1)).toMatch(/^bestmove [abc]\d[-x][abc]\d$/);
    say('go infinite\nquit');
    expect(await exited).toEqual([0, null]);
  },
);

test.each([
  ['p1time 3000 p2time 600 p1inc 40 p2inc 0', 'red', { timeMs: 120 }],
  ['p1time 3000 p2time 600 p1inc 40 p2inc 0', 'blue', { timeMs: 20 }],
  ['p1time 30 p1inc 1000', 'red', { timeMs: 10 }],
  ['p1time -5', 'red', { timeMs: 0 }],
  ['movetime 50 depth 99 nodes 7', 'red', { timeMs: 50, depth: 60, nodes: 7 }],
])('UGI "go %s" gives %s the search limits %j', (words, turn, limits) => {
  expect(readGo(words.split(' '), turn)).toEqual({ limits, isInfinite: false });
});

test('the UGI engine reports that setting a rule resets the position', () => {
  const set = 'setoption name MustJump value true';
  expect(answers([set, 'position startpos moves b2-b3', set, 'query p1turn'])).toEqual([
    'info string Setting a rule resets the position. Send the position again.',
    'response true',
  ]);
});
