/**
 * All player-facing text in French: prompts, error messages, rule sheets and option descriptions. Pass `fr` as the
 * `wording` of any function that produces text. This is a machine translation.
 *
 * @module hourglass-jump/locale/fr
 * @group API: apps
 */

export { fr } from '../../locale/fr';
export type { Phrase } from '../../core/wording';
