import { SEARCH } from '../../../../build/hourglass.wasm.js';
import { searchersIn } from '../../../engine/search/searcher';
import { lookUpIn } from '../solver/probe';
import { modelInJavaScript } from './model';

export const model = /* @__PURE__ */ Object.assign({}, modelInJavaScript, {
  openSearcher: /* @__PURE__ */ searchersIn(SEARCH),
  lookUpIn,
});
