/**
 * Building blocks for a user interface for either game. {@link tap} turns taps or clicks into moves, {@link view}
 * describes what to draw, {@link cues} lists the sounds and animations of a move, and {@link renderSvg} draws a
 * position. Nothing here uses the DOM, so it works with any framework and on a server.
 *
 * @module hourglass-jump/ui
 * @group API: apps
 */

export type * from '../record/types';
export type { Phrase, Phrases, TextValues, WordingOptions } from '../core/wording';
export { cues, cuesBetween, type Cue, type CueOptions } from '../ui/cues';
export { createInput, stages, stopChain, tap, type Input, type InputOptions, type Mark } from '../ui/input';
export { explain, tapRefusal } from '../ui/refusals';
export { renderSvg, type SvgOptions } from '../ui/svg';
export { view, type PieceView, type PointView, type Prompt, type View, type ViewOptions } from '../ui/view';
