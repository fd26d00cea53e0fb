/**
 * The catalogue of both games' options, and the documentation that is generated from it.
 *
 * @module hourglass-jump/options
 */

export { DEFAULT_WORDING, type GameKind } from '../games/index';
export { optionCatalogue, type Choice, type OptionEntry } from './catalogue';
export { formatOptions, type FormatOptions, type OptionsFormat } from './format';
export { describeRules, type RuleSection } from './sheet';
export type { Wording } from './wording';
