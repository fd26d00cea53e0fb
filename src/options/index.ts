/**
 * The catalogue of both games' options, and the documentation that is generated from it.
 *
 * @module hourglass-jump/options
 */

export type { OptionValue } from '../core/options';
export type { Opponent } from '../match/options';
export { balance, type BalanceEntry, type Estimate } from './balance';
export { DEFAULT_WORDING, type BotOpponent, type GameKind } from '../games/index';
export { describeOptions, optionCatalogue, type Choice, type OptionEntry } from './catalogue';
export { formatOptions, type FormatOptions, type OptionsFormat } from './format';
export { describeRules, type RuleSection } from './sheet';
export type { Translation, Wording } from './wording';
