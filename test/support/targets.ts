// Differential checks that a WebAssembly build of the search returns the same results as the JavaScript search.

import { expect } from 'vitest';
import { analyseTask, searchTask } from '../../src/engine/analysis';
import { lineDecoder } from '../../src/engine/model';
import { iterativeDeepening } from '../../src/engine/search/iterative-deepening';
import { openInJavaScript } from '../../src/engine/search/searcher';
import { runToCompletion } from '../../src/engine/task';
import { anyGame, fc } from './games';

export const inJavaScript = (model) => ({ ...model, openSearcher: openInJavaScript });

/** A searcher in WebAssembly has its module's memory among its exports. */
export function isInWebAssembly(model, game) {
  const searcher = model.openSearcher(model.kernelFor(game));
  searcher.close();
  return searcher.memory instanceof WebAssembly.Memory;
}

export function expectTargetsAgree(set, model, numRuns) {
  expect(
    [model, inJavaScript(model)].map((each) => isInWebAssembly(each, set.api.createGame(set.rules))),
  ).toEqual([true, false]);
  const ongoing = anyGame(set).filter((game) => !set.api.outcome(game));
  const limits = fc.record({ nodes: fc.integer({ min: 1, max: 20_000 }), seed: fc.nat() });
  const mode = fc.record({ selective: fc.boolean(), quiescent: fc.boolean(), evalNoise: fc.nat(100) });
  const evaluateCustom = (own, rival, state) => ((own ^ (rival >> 3)) + state) % 300;
  const property = fc.property(ongoing, limits, mode, (game, limits, mode) => {
    const results = (model) => [
      runToCompletion(
        iterativeDeepening(
          model,
          game,
          { ...mode, decodeLine: lineDecoder(model, game, false) },
          { ...limits, depth: 8 },
        ),
      ),
      runToCompletion(analyseTask(model, game, { ...limits, lines: 3 })),
      runToCompletion(searchTask({ ...model, evaluateCustom }, game, limits)),
    ];
    expect(results(model)).toEqual(results(inJavaScript(model)));
  });
  fc.assert(property, { numRuns });
}
