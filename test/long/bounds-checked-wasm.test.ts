// The published WebAssembly has no bounds checks. These tests use a build that traps on an out-of-bounds index.

import { beforeAll, describe, expect, test } from 'vitest';
import { compile } from '../../src/build/wasm';
import { searchTask } from '../../src/engine/analysis';
import { searchersIn } from '../../src/engine/search/searcher';
import { runToCompletion } from '../../src/engine/task';
import { perftIn } from '../../src/engine/wasm';
import { GAMES, RULE_SETS, W } from '../support/games';
import { expectTargetsAgree } from '../support/targets';

describe.each(Object.keys(GAMES))('bounds-checked WebAssembly for %s', (kind) => {
  const api = GAMES[kind];
  const model = { ...api.model };
  let perft;
  beforeAll(async () => {
    model.openSearcher = searchersIn(await compile(kind, 'SEARCH', { isChecked: true }));
    perft = perftIn(await compile(kind, 'PERFT', { isChecked: true }));
  }, 120_000);

  test.each(RULE_SETS.filter((set) => set.kind === kind))(
    'the search stays in bounds and matches JavaScript under $name',
    (set) => expectTargetsAgree(set, model, 60),
  );

  test('search and perft stay in bounds at extreme depth or with thousands of moves', () => {
    const game = kind === 'yote' ? W : api.createGame({ position: 'b../..././.../..r r 0', mustJump: true });
    const options = { nodes: 2e6, depth: 60 };
    expect(runToCompletion(searchTask(model, game, options))).toEqual(api.search(game, options));
    expect(perft(model.kernelFor(game), ...model.toNode(game), 2)).toBe(api.perft(game, 2));
  });
});
