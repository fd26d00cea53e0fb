import { expect, test } from 'vitest';
import { PASSIVE_PLAYERS } from '../../bench/sparring';
import { runArena } from '../../src/exports/arena';
import { chooseMove } from '../../src/exports/yote/bot';
import { yote } from '../../src/exports/yote';
import { cliJson } from '../support/cli';

test.each(['classic', 'tall'])(
  'on the %s board, each bot level scores at least 70% against the level below',
  (board) => {
    for (const players of ['hard normal', 'normal easy']) {
      const [{ wins, draws }] = cliJson(
        `arena ${players} --board ${board} --games 400 --opening-plies 0`,
      ).pairings;
      expect((wins + draws / 2) / 400, players).toBeGreaterThanOrEqual(0.7);
    }
  },
);

test.each([1, 2, 3, 4, 5, 6])(
  'over 100 games, Yoté level %i concedes at least 60% to the bot two levels higher',
  (level) => {
    const args = `arena level:${level + 2} level:${level} --game yote --move-limit 30 --games 100`;
    const [{ wins, draws }] = cliJson(args, { timeout: 600_000 }).pairings;
    expect(wins + draws / 2).toBeGreaterThanOrEqual(60);
  },
  600_000,
);

test('Yoté level 8 wins at least 15 of 20 games against a passive player', async () => {
  const { pairings } = await runArena(yote, {
    players: {
      bot: (game, { seed }) => chooseMove(game, { level: 8, seed }),
      passive: PASSIVE_PLAYERS.hoarder,
    },
    rules: { moveLimit: 39 },
    games: 20,
    openingPlies: 0,
  });
  expect(pairings[0].wins).toBeGreaterThanOrEqual(15);
}, 600_000);
