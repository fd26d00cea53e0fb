import { expect, test } from 'vitest';
import { RULE_SETS } from '../support/games';
import { advisesFasterLoss, checkFault, faultsOf, solutionOf } from '../support/review-claims';

test.each(RULE_SETS)('$name: every sentence about a faulted move is true', (set) => {
  const faults = faultsOf(set, { games: 60, plies: 6, nodes: 3000 });
  expect(faults.length).toBeGreaterThan(5);
  for (const fault of faults) checkFault(set.api, fault);
});

test.each(RULE_SETS.filter(({ rules }) => rules.board === 'classic' && !rules.safeCentre))(
  '$name: with a solution, every sentence is true and no advice loses as fast as the move',
  (set) => {
    const faults = faultsOf(set, { games: 1000, plies: 10, solution: solutionOf(set.rules) });
    expect(faults.length).toBeGreaterThan(500);
    const kinds = faults.flatMap((fault) => checkFault(set.api, fault));
    expect(new Set(kinds)).toEqual(new Set(['fact', 'short win', 'long win', 'estimate']));
    expect(faults.filter((fault) => advisesFasterLoss(set.api, fault))).toEqual([]);
  },
);
