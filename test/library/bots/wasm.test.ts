import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as yoteModules from '../../../build/yote.wasm.js';
import { searchTask } from '../../../src/engine/analysis';
import { countLines } from '../../../src/engine/perft';
import { searchersIn } from '../../../src/engine/search/searcher';
import { createSlicer, sliceBot } from '../../../src/worker/sliced';
import { runToCompletion } from '../../../src/engine/task';
import { solveEndgames } from '../../../src/exports/solver';
import { anyGame, fc, GAMES, RULE_SETS } from '../../support/games';
import { expectTargetsAgree, inJavaScript, isInWebAssembly } from '../../support/targets';

describe.each(RULE_SETS)('$name', (set) => {
  const { model, outcome, perft, search } = set.api;
  const ongoing = anyGame(set).filter((game) => !outcome(game));
  const expected = (game, options) => runToCompletion(searchTask(inJavaScript(model), game, options));

  test('the search gives the same results in WebAssembly and in JavaScript', () =>
    expectTargetsAgree(set, model, 12));

  test('concurrent and nested searches in WebAssembly match the JavaScript results', async () => {
    const property = fc.asyncProperty(ongoing, ongoing, async (one, other) => {
      const [options, inner] = [{ nodes: 2000 }, []];
      const onDepth = () => void inner.push(search(other, options));
      const { run } = createSlicer({ sliceMs: 0.05 });
      const results = [one, other].map((game) => run(searchTask(model, game, { ...options, onDepth })));
      expect(await Promise.all(results)).toEqual([one, other].map((game) => expected(game, options)));
      expect(inner).toEqual(inner.map(() => expected(other, options)));
    });
    await fc.assert(property, { numRuns: 3 });
  });

  test('perft gives the same counts in WebAssembly and in JavaScript', () => {
    const property = fc.property(anyGame(set), (game) => {
      expect(perft(game, 2)).toBe(countLines(model.kernelFor(game), ...model.toNode(game), 2));
    });
    fc.assert(property, { numRuns: 20 });
  });
});

test('WebAssembly and JavaScript use an endgame solution in the same way', () => {
  const { model, createGame, search } = GAMES.hourglass;
  const game = createGame({ position: '.../.b./..b/..././.r./r../.../r.. r 0' });
  const options = { nodes: 50_000, solution: solveEndgames({ pieces: 4 }) };
  expect(search(game, options)).toEqual(runToCompletion(searchTask(inJavaScript(model), game, options)));
  expect(search(game, options)).not.toEqual(search(game, { nodes: 50_000 }));
});

describe('the pool of searchers', () => {
  const game = GAMES.yote.createGame({ multiJump: true });

  /** Returns a model with a fresh pool, and the set of searchers that the model has opened. */
  function watched() {
    const [open, searchers] = [searchersIn(yoteModules.SEARCH), new Set()];
    const openSearcher = (kernel) => {
      const searcher = open(kernel);
      searchers.add(searcher);
      return searcher;
    };
    return { model: { ...GAMES.yote.model, openSearcher }, searchers };
  }

  test('reuses one searcher for a thousand searches, without growing its memory', () => {
    const { model, searchers } = watched();
    const sizes = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      runToCompletion(searchTask(model, GAMES.yote.createGame(), { nodes: 100, seed }));
      searchers.forEach(({ memory }) => sizes.add(memory.buffer.byteLength));
    }
    expect([searchers.size, sizes.size]).toEqual([1, 1]);
    // The module doubles its memory as it grows, but the system commits only the pages that are written to.
    expect([...sizes][0]).toBeLessThan(17e6);
  });

  test.each([
    [2, 2],
    [4, 4],
    [6, 8],
  ])('serves two rounds of %i concurrent searches with %i searchers', (concurrent, expected) => {
    const { model, searchers } = watched();
    for (let round = 0; round < 2; round++) {
      const tasks = Array.from({ length: concurrent }, () => searchTask(model, game, { nodes: 300 }));
      for (const task of tasks) task.next();
      for (const task of tasks) runToCompletion(task);
    }
    expect(searchers.size).toBe(expected);
  });

  test.each(['between slices', 'from its own callback'])(
    'gets a searcher back from a search that is aborted %s',
    async (when) => {
      const { model, searchers } = watched();
      const bot = sliceBot(model, null, { sliceMs: 1 });
      for (let count = 0; count < 5; count++) {
        const controller = new AbortController();
        const abort = () => controller.abort('enough');
        const onDepth = when === 'between slices' ? () => setTimeout(abort) : abort;
        await expect(bot.search(game, { depth: 60, signal: controller.signal, onDepth })).rejects.toBe(
          'enough',
        );
      }
      expect(searchers.size).toBe(1);
    },
  );
});

test('the search tries only once to compile WebAssembly where it is forbidden', () => {
  const compile = vi.spyOn(WebAssembly, 'Module').mockImplementation(function () {
    throw new WebAssembly.CompileError('forbidden');
  });
  onTestFinished(() => compile.mockRestore());
  const model = { ...GAMES.yote.model, openSearcher: searchersIn(yoteModules.SEARCH) };
  const game = GAMES.yote.createGame();
  expect([isInWebAssembly(model, game), isInWebAssembly(model, game)]).toEqual([false, false]);
  expect(compile).toHaveBeenCalledTimes(1);
});
