/**
 * The front-end kit for either game: taps in, and a view and cues out. It uses no DOM.
 *
 * @module hourglass-jump/ui
 */

export { cues, cuesBetween, type Cue, type CueOptions } from './cues';
export { createInput, stages, stopChain, tap, type Input, type InputOptions } from './input';
export { renderSvg, type SvgOptions } from './svg';
export { view, type PieceView, type PointView, type View, type ViewOptions } from './view';
export type { Mark } from './words';
