import { expect, test } from 'vitest';
import { MAX_MOVES } from '../../src/engine/kernel';
import { runBundled } from '../support/native';

// Yoté needs no search: 12 pieces can be jumped along 2 lines each with 11 removals, and there are 49 steps
// and 30 drops at most, which makes 343. Classic is part of Tall.
test('no position on Tall has more moves than the buffers hold', () => {
  // For every placement of up to 9 rival pieces, count the chains of a lone piece from each empty point.
  // Other pieces of its own could only get in its way, so the 9 best points bound any 9 pieces together.
  const mostChains = runBundled(`
    import { boardNamed } from './src/games/hourglass/rules/board';
    import { kernel } from './src/games/hourglass/play/kernel';
    const points = boardNamed('tall').spots.map(({ bits }) => bits);
    const nodes = new Int32Array(1 << 16);
    const counts = new Int32Array(points.length);
    let most = 0;
    (function place(rival, from, left) {
      let total = 0;
      for (let at = 0; at < points.length; at++) {
        total += counts[at] = points[at] & rival ? 0 : kernel.captures(points[at], rival, 257, nodes, 0) / 4;
      }
      if (total > most) most = Math.max(most, counts.sort().slice(-9).reduce((a, b) => a + b));
      if (left) for (let at = from; at < points.length; at++) place(rival | points[at], at + 1, left - 1);
    })(0, 0, 9);
    console.log(most);
  `);
  const slides = 3 * 8 + 8 * 2;
  expect(mostChains).toBeGreaterThan(50);
  expect(mostChains + slides).toBeLessThan(MAX_MOVES);
});
