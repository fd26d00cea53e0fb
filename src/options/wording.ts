import { fail, quote } from '../core/errors';
import { checkOptions } from '../core/options';
import { speaker, type Say } from '../core/wording';
import { DEFAULT_WORDING, GAME_WORDS } from '../games/index';

export const ENGLISH = /* @__PURE__ */ Object.assign({}, DEFAULT_WORDING, GAME_WORDS);

/** Texts to use in place of the English, such as those of {@link DEFAULT_WORDING}. Any that are left out stay in English. */
export type Wording = Partial<Readonly<typeof ENGLISH>>;

/** Checks a caller's wording, and speaks from it. */
export function sayIn(wording: Wording = {}): Say {
  checkOptions(wording, Object.fromEntries(Object.keys(ENGLISH).map((key) => [key, {}])));
  for (const [key, text] of Object.entries(wording)) {
    if (typeof (text ?? '') !== 'string') fail('bad-option', `${key} must be text, not ${quote(text)}.`);
  }
  return speaker<string>(ENGLISH, wording);
}
