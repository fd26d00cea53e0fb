/**
 * All player-facing text in English. Use it as the template for your own translation. English is built in, so an
 * English app does not need to import this module.
 *
 * @module hourglass-jump/locale/en
 * @group API: apps
 */

import { ENGLISH, type Translation } from '../../options/wording';

export type { Phrase } from '../../core/wording';

/**
 * The English text of every wording key. To translate the library, copy this object and replace its values.
 *
 * @example
 * const wording: Translation = { ...en, toMove: '{side} ist am Zug' };
 */
export const en: Required<Translation> = /* @__PURE__ */ Object.freeze(ENGLISH);
