import { describe, expect, test } from 'vitest';
import { findDefence, isStandOff } from '../../bench/tall-proof';
import { createGame, legalMoves, outcome, play } from '../../src/exports/index';
import { balance } from '../../src/exports/options';

describe.each([false, true])('the Tall board with safeCentre: %s', (safeCentre) => {
  const defence = findDefence(safeCentre);

  test('perfect play ends in a stand-off, as the balance data states', () => {
    expect([defence.placements, defence.remaining, isStandOff(defence)]).toEqual([
      220 * 11_440,
      1_048_174,
      true,
    ]);
    const entries = balance.filter(({ rules }) => rules.board === 'tall' && rules.safeCentre === safeCentre);
    expect(entries.map(({ rules, solved }) => [rules.mustJump, solved])).toEqual([
      [false, 'draw'],
      [true, null],
    ]);
  });

  // The proof only chooses the defending slide. The public rules check everything else, and they share no code with
  // the kernel that produced the proof.
  test('the proof’s defence holds against every attack when replayed with the public rules', () => {
    const keyOf = ({ redBits, blueBits }) => redBits * 2 ** 27 + blueBits;
    const after = (game, move) => ({ ...play(game, move), slides: 0 });
    const defend = (game) =>
      legalMoves(game)
        .filter(({ kind }) => kind === 'slide')
        .map((move) => after(game, move))
        .find(({ redBits, blueBits }) => defence.holds(redBits, blueBits, false)) ??
      expect.unreachable('no defence');
    const start = createGame({ board: 'tall', safeCentre });
    const reached = new Map([defend(start), { ...start, turn: 'blue' }].map((game) => [keyOf(game), game]));
    const answered = new Set();
    let faults = 0;
    for (const game of reached.values()) {
      for (const move of legalMoves(game)) {
        const next = after(game, move);
        if (move.kind === 'jump' || outcome(next)) faults++;
        else if (!answered.has(keyOf(next))) {
          answered.add(keyOf(next));
          const held = defend(next);
          if (!reached.has(keyOf(held))) reached.set(keyOf(held), held);
        }
      }
    }
    expect([faults, reached.size > 10_000]).toEqual([0, true]);
  });
});
