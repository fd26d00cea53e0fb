import { expect, test } from 'vitest';
import { chooseMove } from '../../../src/exports/bot';
import { formatPosition, otherSide } from '../../../src/exports/index';
import {
  BEST_OF_THREE,
  botMove,
  botTurn,
  buyHint,
  canUndo,
  createMatch,
  currentRecord,
  humanSides,
} from '../../../src/exports/match';
import { nextGame, playMatch, restoreMatch, TOURNAMENT, undoMatch } from '../../../src/exports/match';
import { deepFreeze, expectError, fc, GAMES, refusal, viaJson } from '../../support/games';

const versusBot = (options = {}) =>
  createMatch({ opponent: { level: 'hard' }, starter: 'red', seed: 1, ...options });

// Each game's second position is close to the move limit, so most games from it have no winner and are replayed.
test.each([
  ['hourglass', 'mustJump', 'easy', ['bb./.b././.r./rr. b 0', '.../b.././.r./... r 37']],
  ['yote', 'multiJump', 2, ['6/1b1b2/2r3/1r4/6 b 1 2 80', '6/1b4/6/1r4/6 r 1 1 114']],
])(
  'a %s match has the right starters and winner, and restores from JSON at every move',
  (kind, rule, level, positions) => {
    const { legalMoves, outcome, createMatch, nextGame, playMatch, restoreMatch } = GAMES[kind];
    const anyOptions = fc.record(
      {
        games: fc.constantFrom(1, 3),
        [rule]: fc.boolean(),
        seed: fc.integer(),
        position: fc.constantFrom(...positions),
        opponent: fc.constantFrom('friend', 'online', { level, side: 'red' }),
      },
      { requiredKeys: ['seed'] },
    );
    let standOffs = 0;
    const property = fc.property(anyOptions, fc.infiniteStream(fc.nat()), (options, picks) => {
      let match = createMatch(options);
      const wins = { red: 0, blue: 0 };
      while (match.status !== 'over') {
        const starter = match.game.turn;
        while (match.status === 'playing') {
          const moves = legalMoves(match.game);
          const restored = restoreMatch(viaJson(deepFreeze(match)));
          expect(restored).toEqual({ ok: true, match });
          match = playMatch(restored.match, moves[picks.next().value % moves.length]);
        }
        const { winner } = outcome(match.game);
        if (winner) wins[winner]++;
        else standOffs++;
        const isWon = winner !== null && wins[winner] === (options.games === 3 ? 2 : 1);
        expect(match).toMatchObject({
          wins,
          winner: isWon ? winner : null,
          status: isWon ? 'over' : 'between-games',
        });
        expect(restoreMatch(viaJson(match))).toEqual({ ok: true, match });
        if (isWon) break;
        match = nextGame(match);
        expect(match.game.turn).toBe(otherSide(winner ?? starter));
      }
    });
    fc.assert(property, { numRuns: 20 });
    expect(standOffs).toBeGreaterThan(0);
  },
);

test('the seed picks Red and Blue about equally often to start a match', () => {
  const reds = Array.from({ length: 1000 }, (_, seed) => createMatch({ seed })).filter(
    ({ game }) => game.turn === 'red',
  );
  expect(Math.abs(reds.length - 500)).toBeLessThan(50);
});

test('nextGame rotates a custom start position when the other side starts', () => {
  const match = createMatch({ ...BEST_OF_THREE, position: '.../.b./r/r../... r 3' });
  expect(formatPosition(nextGame(playMatch(match, 'b3xb5')).game)).toBe('.../..b/b/.r./... b 3');
  expectError(() => nextGame(match), 'wrong-status');
  expectError(() => createMatch({ position: 'b2/3/1/3/r2 r 40' }), 'bad-position', 'finished');
});

test.each([
  { board: 'tall' },
  { games: 3 },
  { mustJump: true },
  { safeCentre: true },
  { callOuts: false },
  { position: 'b2/3/1/3/r2 r' },
])('a tournament match rejects %j with an error that names the option', (option) => {
  expectError(() => createMatch({ ...TOURNAMENT, ...option }), 'bad-option', Object.keys(option)[0]);
  expectError(() => createMatch({ tournament: true, ...option }), 'bad-option', 'tournament');
});

test("botMove works only on the bot's turn and equals chooseMove with the options from botTurn", () => {
  const start = versusBot();
  expect([humanSides(start), botTurn(start)]).toEqual([['red'], null]);
  expectError(() => botMove(start), 'not-your-turn');
  const match = playMatch(start, 'b2-b3');
  expect(botMove(match)).toEqual(chooseMove(match.game, botTurn(match)));
  expectError(() => createMatch({ opponent: {} }), 'bad-option', 'level');
  expectError(
    () => createMatch({ opponent: 'bot' }),
    'bad-option',
    'opponent must be "friend" or "online", or { level } for a bot',
  );
});

test('each game of a match gives the bot a new seed', () => {
  const first = versusBot({ ...BEST_OF_THREE, safeCentre: true, starter: 'blue' });
  const third = nextGame(playMatch(nextGame(playMatch(first, 'b4-b3')), 'b2-b3'));
  expect(third.game).toEqual(first.game);
  expect(botTurn(third).seed).not.toBe(botTurn(first).seed);
});

test("undoMatch goes back to the human player's last turn", () => {
  const start = versusBot();
  const moved = playMatch(start, 'b2-b3');
  expect(undoMatch(moved)).toEqual(start);
  expect(undoMatch(playMatch(moved, 'b4xb2'))).toEqual(start);
  const botStarted = playMatch(versusBot({ starter: 'blue' }), 'b4-b3');
  expect([canUndo(moved), canUndo(botStarted), undoMatch(botStarted)]).toEqual([true, false, botStarted]);
  const friends = ['b2-b3', 'b4xb2'].reduce(playMatch, createMatch({ starter: 'red' }));
  expect(currentRecord(undoMatch(friends)).moves).toHaveLength(1);
});

test('undoMatch takes back a winning move, and throws no-undo in an online match', () => {
  const start = createMatch({ safeCentre: true, starter: 'red' });
  expect(undoMatch(playMatch(start, 'b2-b3'))).toEqual(start);
  const online = playMatch(createMatch({ opponent: 'online', starter: 'red' }), 'b2-b3');
  expect(canUndo(online)).toBe(false);
  expectError(() => undoMatch(online), 'no-undo');
});

test('buyHint charges 20 coins for a hint that is shown for 2 seconds', () => {
  expect(buyHint(versusBot(), { coins: 20, gems: 1 })).toEqual({ ok: true, coins: 0, showMs: 2000 });
});

test.each([
  ['between friends', 'no-hints', createMatch(), 50],
  ['online', 'no-hints', createMatch({ opponent: 'online' }), 50],
  ['in a tournament', 'no-hints', versusBot(TOURNAMENT), 50],
  ["on the bot's turn", 'not-your-turn', versusBot({ starter: 'blue' }), 50],
  ['after the game', 'game-over', playMatch(versusBot({ safeCentre: true }), 'b2-b3'), 50],
  ['with 19 coins', 'too-few-coins', versusBot(), 19],
  ['with NaN coins', 'bad-option', versusBot(), NaN],
])('buyHint %s is refused with %s', (_, code, match, coins) => {
  expect(buyHint(match, { coins })).toEqual(refusal(code));
});

test.each([
  [{ wins: { red: 1, blue: 0 } }, 'match.wins.red'],
  [{ winner: 'red' }, 'match.winner'],
  [{ records: [] }, 'match.records'],
  [{ game: createMatch({ starter: 'blue' }).game }, 'match.game.turn'],
])('restoreMatch refuses a match changed to %j', (change, words) => {
  expect(restoreMatch({ ...versusBot(), ...change })).toEqual(refusal('bad-data', words));
});

test('a Yoté match supports the bot, undo and hints, and swaps the pieces in hand when it rotates the board', () => {
  const yote = GAMES.yote;
  const start = yote.createMatch({ ...yote.TRADITIONAL, opponent: { level: 3 }, starter: 'red', seed: 1 });
  const moved = yote.playMatch(start, '@c3');
  expect(yote.botMove(moved)).toEqual(yote.chooseMove(moved.game, yote.botTurn(moved)));
  expect(yote.undoMatch(yote.playMatch(moved, yote.botMove(moved)))).toEqual(start);
  expect([yote.buyHint(start, { coins: 20 }).ok, yote.createMatch(start.options)]).toEqual([true, start]);
  const drawn = yote.playMatch(yote.createMatch({ position: 'bb4/6/6/6/r5 r 3 2 119' }), '@c3');
  expect(yote.formatPosition(yote.nextGame(drawn).game)).toBe('.....b/....../....../....../....rr b 2 3 119');
  expectError(() => yote.createMatch({ opponent: { level: 'easy' } }), 'bad-option', 'from 1 to 12');
  expectError(() => yote.createMatch({ tournament: true }), 'bad-option', 'Unknown option');
  expectError(() => playMatch(start, '@c3'), 'bad-data', 'not "yote"');
  expect(restoreMatch(viaJson(start))).toEqual(refusal('bad-data', 'not "yote"'));
});
