import { expect, test } from 'vitest';
import { chooseMove } from '../../../src/exports/yote/bot';
import { legalMoves } from '../../../src/exports/yote';
import {
  createRun,
  endRun,
  nextLevel,
  playRun,
  restoreRun,
  rivalMove,
  rivalTurn,
} from '../../../src/exports/yote/run';
import { deepFreeze, expectError, fc, refusal, viaJson } from '../../support/games';

/** Plays a level to its end. A bot plays for `winner`, and the other side drops a piece or plays its first legal move. */
function finishLevel(run, winner) {
  while (run.status === 'playing') {
    const { game } = run;
    run = playRun(
      run,
      game.turn === winner
        ? chooseMove(game, { level: 2, seed: 1 })
        : (legalMoves(game).find(({ kind }) => kind === 'drop') ?? legalMoves(game)[0]),
    );
  }
  return run;
}

test('a Yoté run ends after twelve wins, with a lower move limit at each level', () => {
  let run = createRun({ seed: 1, stats: { wins: 4, best: 3 } });
  for (let level = 1; level <= 12; level++) {
    expect(run).toMatchObject({ level, score: level - 1, game: { moveLimit: 63 - 3 * level, turn: 'red' } });
    run = finishLevel(run, 'red');
    expect(restoreRun(viaJson(run))).toEqual({ ok: true, run });
    if (level < 12) run = nextLevel(run);
  }
  expect(run).toMatchObject({ status: 'over', score: 12, stats: { wins: 16, best: 12 } });
  expectError(() => nextLevel(run), 'wrong-status');
});

test('a Yoté run sets its best score only when it ends, by a loss or by endRun', () => {
  const second = nextLevel(finishLevel(createRun(), 'red'));
  expect(second.stats).toEqual({ wins: 1, best: null });
  expect(finishLevel(second, 'blue')).toMatchObject({
    status: 'over',
    score: 1,
    stats: { wins: 1, best: 1 },
  });
  const givenUp = endRun(second);
  expect(restoreRun(viaJson(givenUp)).run.stats).toEqual({ wins: 1, best: 1 });
  expectError(() => playRun(givenUp, '@a1'), 'game-over');
  expect(endRun(createRun({ stats: { wins: 9, best: 5 } })).stats.best).toBe(5);
});

test('a draw ends a Yoté run', () => {
  let run = ['@a1', '@f5'].reduce(playRun, createRun());
  const shuffle = ['a1-a2', 'f5-f4', 'a2-a1', 'f4-f5'];
  for (let ply = 0; run.status === 'playing'; ply++) run = playRun(run, shuffle[ply % 4]);
  expect(run).toMatchObject({
    status: 'over',
    score: 0,
    record: { result: '1/2-1/2' },
    stats: { wins: 0, best: 0 },
  });
});

test('a Yoté run restores from JSON at every move and always ends', () => {
  const property = fc.property(fc.integer(), fc.infiniteStream(fc.nat()), (seed, picks) => {
    let run = createRun({ seed });
    while (run.status !== 'over') {
      const restored = restoreRun(viaJson(deepFreeze(run))).run;
      expect(restored).toEqual(run);
      const moves = legalMoves(run.game);
      if (rivalTurn(run)) expect(rivalMove(restored)).toEqual(chooseMove(run.game, rivalTurn(run)));
      if (run.status === 'cleared') run = nextLevel(restored);
      else {
        run = playRun(restored, rivalTurn(run) ? rivalMove(run) : moves[picks.next().value % moves.length]);
      }
    }
  });
  fc.assert(property, { numRuns: 10 });
});

test('a Yoté run rejects rivalMove out of turn, invalid stats and inconsistent stored data', () => {
  const run = createRun({ seed: 1 });
  expectError(() => rivalMove(run), 'not-your-turn');
  expectError(() => createRun({ stats: { wins: -1, best: null } }), 'bad-option', 'wins');
  expect(restoreRun({ ...run, score: 5 })).toEqual(refusal('bad-data', 'run.score'));
  expect(restoreRun({ ...run, status: 'cleared' })).toEqual(refusal('bad-data', 'run.status'));
  expect(restoreRun({ ...run, level: 4, score: 3 })).toEqual(refusal('bad-data', 'wins'));
});
