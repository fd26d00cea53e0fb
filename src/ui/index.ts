/**
 * The front-end kit for either game: taps in, and a view and cues out. It uses no DOM.
 *
 * @module hourglass-jump/ui
 */

export type * from '../record/types';
export type { Phrase, Phrases, TextValues, WordingOptions } from '../core/wording';
export { cues, cuesBetween, type Cue, type CueOptions } from './cues';
export { createInput, stages, stopChain, tap, type Input, type InputOptions, type Mark } from './input';
export { explain, tapRefusal } from './refusals';
export { renderSvg, type SvgOptions } from './svg';
export { view, type PieceView, type PointView, type Prompt, type View, type ViewOptions } from './view';
