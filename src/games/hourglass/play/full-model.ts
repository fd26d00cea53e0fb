// The model with WebAssembly and the solver's tables. It stands apart so that `chooseMove` takes in neither.

import { SEARCH } from '../../../../build/hourglass.wasm.js';
import { searchersIn } from '../../../engine/search/searcher';
import { lookUpIn } from '../solver/probe';
import { modelInJavaScript } from './model';

export const model = /* @__PURE__ */ Object.assign({}, modelInJavaScript, {
  openSearcher: /* @__PURE__ */ searchersIn(SEARCH),
  lookUpIn,
});
