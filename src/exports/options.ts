/**
 * Describes both games' options and presets as data and as text. Build a settings screen with {@link describeOptions},
 * {@link describePresets} and {@link validateOptions}. Use {@link describeRules} for an in-app "how to play", and
 * {@link formatOptions} to generate documentation or a JSON Schema. {@link balance} has statistics on how each
 * combination of rules plays.
 *
 * @module hourglass-jump/options
 * @group API: apps
 */

export type { ErrorCode, Refusal, RefusalDetails, Result } from '../core/errors';
export type { RuleWarning } from '../core/game';
export type { OptionValue } from '../core/options';
export type { Phrase } from '../core/wording';
export type { Opponent } from '../match/options';
export { balance, type BalanceEntry, type Estimate } from '../options/balance';
export type { BotOpponent, GameKind } from '../games/index';
export { describeOptions, optionCatalogue, type Choice, type OptionEntry } from '../options/catalogue';
export { formatOptions, type FormatOptions, type OptionsFormat } from '../options/format';
export type { OptionsSection } from '../options/page';
export { describePresets, type PresetEntry } from '../options/presets';
export { describeRules, type RuleSection } from '../options/sheet';
export { validateOptions } from '../options/validate';
export type { Translation } from '../options/wording';
