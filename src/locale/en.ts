/**
 * Every text that a player meets, in English: the table to translate from.
 *
 * @module hourglass-jump/locale/en
 */

import { ENGLISH, type Translation } from '../options/wording';

/** The English of every key. It is the default, so only a translator needs it. */
export const en: Required<Translation> = ENGLISH;
