// Suggests the right spelling for move text that names the right points with the wrong signs, such as `b4-b2` for the
// jump `b4xb2`, or `c3` for the drop `@c3`.

import { type Refusal, refuse, type Result } from '../core/errors';
import { MAX_TEXT } from './move-text';

/**
 * Returns the refusal of `typed`, with a suggestion added if another spelling of the same points can be played.
 *
 * @param check - the game's validation of a move, without suggestions
 */
export function withSuggestion<G>(
  refusal: Refusal,
  game: G,
  typed: unknown,
  check: (game: G, text: string) => Result<object>,
): Refusal {
  const { code, message, details } = refusal;
  const isMisspelt = code === 'malformed' || code === 'no-line';
  if (!isMisspelt || typeof typed !== 'string' || typed.length > MAX_TEXT) return refusal;
  const [route, ...removals] = typed.toLowerCase().replace(/\s/g, '').split('/');
  const path = route.match(/[a-z]\d+/g) ?? [];
  for (const spelling of [path.join('x'), path.join('-'), `@${path.join()}`]) {
    const move = [spelling, ...removals].join('/');
    const result = check(game, move);
    // An incomplete jump is right so far, and its own refusal will say what to add.
    if (result.ok || result.code === 'removal-required' || result.code === 'unfinished-chain') {
      return refuse(code, `${message} Did you mean ${move}?`, {
        ...details,
        cause: ['spellingCause', { move }],
      });
    }
  }
  return refusal;
}
