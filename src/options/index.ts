/**
 * The catalogue of both games' options, and the documentation that is generated from it.
 *
 * @module hourglass-jump/options
 */

export { optionCatalogue, type Choice, type GameKind, type OptionEntry } from './catalogue';
export { formatOptions, type FormatOptions, type OptionsFormat } from './format';
export { describeRules, type RuleSection } from './sheet';
export { DEFAULT_WORDING, type Wording } from './wording';
