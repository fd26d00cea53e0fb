// Runs the `claims.ts` sample of docs/server.md, exactly as it is printed there.

import { expect, test } from 'vitest';
import { GAMES } from '../../support/games';
import { loadSample } from '../../support/markdown';

const api = GAMES.hourglass;
let seeds = 0;
const { issueChallenge, verifyWin } = loadSample('server.md', 'claims.ts', {
  'node:crypto': { randomInt: () => ++seeds },
  'hourglass-jump': api,
  'hourglass-jump/match': api,
});

/** Plays a match as a strong client would, and returns the moves of its win as they arrive in JSON. */
function winOffline(options, blueMove = api.botMove) {
  let match = api.createMatch(options);
  while (match.status !== 'over') {
    if (match.status === 'between-games') match = api.nextGame(match);
    const move = api.botTurn(match) ? blueMove(match) : api.search(match.game, { depth: 12 }).move;
    match = api.playMatch(match, move);
  }
  expect(match.winner).toBe('red');
  return JSON.parse(JSON.stringify(match.records.flatMap(({ moves }) => moves)));
}

test('accepts an honest win once, and refuses its seed after that', () => {
  const moves = winOffline(issueChallenge('player'));
  expect(verifyWin('somebody else', moves)).toBe('no-challenge');
  expect(verifyWin('player', moves)).toBe('won');
  expect(verifyWin('player', moves)).toBe('no-challenge');
  issueChallenge('player');
  expect(verifyWin('player', moves)).toBe('not-the-bots-move');
});

test("refuses a win in which the client chose the bot's moves", () => {
  const moves = winOffline(issueChallenge('player'), ({ game }) => api.legalMoves(game).at(-1));
  expect(verifyWin('player', moves)).toBe('not-the-bots-move');
});

test.each([
  [{ safeCentre: true }, 'not-won'],
  [{ position: '.../.../b/.r./... r 0' }, 'occupied'],
  [{ opponent: { level: 'easy' } }, 'not-the-bots-move'],
])('refuses a win with the changed options %j', (changes, answer) => {
  const moves = winOffline({ ...issueChallenge('player'), ...changes });
  expect(verifyWin('player', moves)).toBe(answer);
});

test.each([[null], ['b2-b3'], [[null]], [Array(2001).fill('b2-b3')]])(
  'refuses malformed claim %#',
  (moves) => {
    issueChallenge('player');
    expect(verifyWin('player', moves)).toBe('malformed');
  },
);
