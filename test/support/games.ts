import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import * as hourglassBot from '../../src/exports/bot';
import * as hourglassRules from '../../src/exports/index';
import { model as hourglassModel } from '../../src/games/hourglass/play/model';
import { withSolutions } from '../../src/games/hourglass/solver/solution';
import { model as yoteModel } from '../../src/games/yote/play/model';
import * as hourglassMatch from '../../src/exports/match';
import * as hourglassReferee from '../../src/exports/referee';
import * as yoteMatch from '../../src/exports/yote/match';
import * as yoteReferee from '../../src/exports/yote/referee';
import * as yoteBot from '../../src/exports/yote/bot';
import * as yoteRules from '../../src/exports/yote';

fc.configureGlobal({ seed: 1, numRuns: 100 });

export { fc };

export const GAMES = {
  hourglass: {
    ...hourglassRules,
    ...hourglassBot,
    ...hourglassMatch,
    ...hourglassReferee,
    definition: hourglassRules.hourglass,
    model: withSolutions(hourglassModel),
  },
  yote: {
    ...yoteRules,
    ...yoteBot,
    ...yoteMatch,
    ...yoteReferee,
    definition: yoteRules.yote,
    model: yoteModel,
  },
};

const bools = [false, true];

/** All eight rule sets of Hourglass Jump, and five of Yoté that cover its options and different move limits. */
export const RULE_SETS = [
  ...['classic', 'tall'].flatMap((board) =>
    bools.flatMap((mustJump) => bools.map((safeCentre) => ['hourglass', { board, mustJump, safeCentre }])),
  ),
  ['yote', { moveLimit: 60 }],
  ['yote', { moveLimit: 8 }],
  ['yote', { moveLimit: 60, multiJump: true }],
  ['yote', { moveLimit: 12, threePieceDraw: true, countWhenStuck: true }],
  ['yote', { moveLimit: 30, ...yoteRules.TRADITIONAL }],
].map(([kind, rules]) => ({ name: `${kind} ${JSON.stringify(rules)}`, kind, rules, api: GAMES[kind] }));

/** A very wide position: it has 4,645 legal moves. */
export const W = yoteRules.createGame({
  multiJump: true,
  position: 'rb.b.r/b.b.br/.b.b../b.b.br/.b.brr r 6 0 30',
});

export function vectors(name) {
  return JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));
}

/** Generates a list of numbers for `playOut`, each of which selects one legal move. */
export const choices = (most = 80) => fc.array(fc.nat(9999), { maxLength: most, size: 'max' });

/** Plays one move for each number in `picks`, or until the game ends. Returns every position and move. */
export function playOut(api, start, picks) {
  const games = [start];
  const moves = [];
  for (const pick of picks) {
    const legal = api.legalMoves(games.at(-1));
    if (legal.length === 0) break;
    moves.push(legal[pick % legal.length]);
    games.push(api.play(games.at(-1), moves.at(-1)));
  }
  return { games, moves, game: games.at(-1) };
}

/** Generates positions with randomly placed pieces, which covers cases that normal play seldom reaches. */
function scattered({ api, kind, rules }) {
  const start = api.createGame(rules);
  const { points } = api.geometry(start);
  const most = kind === 'yote' ? 12 : api.pieces(start).length / 2;
  const limit = kind === 'yote' ? 2 * rules.moveLimit : { classic: 40, tall: 60 }[rules.board];
  return fc
    .record({
      order: fc.shuffledSubarray(points, { minLength: points.length }),
      red: fc.integer({ min: 1, max: most }),
      blue: fc.integer({ min: 1, max: most }),
      hands: fc.tuple(fc.nat(2), fc.nat(2)),
      turn: fc.constantFrom('r', 'b'),
      counter: fc.nat(limit),
    })
    .map(({ order, red, blue, hands, turn, counter }) => {
      const signOf = (point) =>
        order.indexOf(point) < red ? 'r' : order.indexOf(point) < red + blue ? 'b' : '.';
      const rows = points
        .map((point, at) => (at && point.y > points[at - 1].y ? '/' : '') + signOf(point))
        .join('');
      const inHand =
        kind === 'yote' ? ` ${Math.min(hands[0], 12 - red)} ${Math.min(hands[1], 12 - blue)}` : '';
      return api.createGame({ ...rules, position: `${rows} ${turn}${inHand} ${counter}` });
    });
}

/** Generates games under one of `RULE_SETS`, either by random play or by random placement. */
export function anyGame(set) {
  const played = choices().map((picks) => playOut(set.api, set.api.createGame(set.rules), picks).game);
  return fc.oneof(played, scattered(set));
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export function expectError(work, code, words = '') {
  expect(work).toThrow(
    expect.objectContaining({ name: 'EngineError', code, message: expect.stringContaining(words) }),
  );
}

export const refusal = (code, words = '') =>
  expect.objectContaining({ ok: false, code, message: expect.stringContaining(words) });

/** Removes the timings from an arena's report or games, so that two runs can be compared. */
export const untimed = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, part) =>
      key === 'times'
        ? undefined
        : key === 'warnings'
          ? part.filter(({ code }) => code !== 'uneven-time')
          : part,
    ),
  );
