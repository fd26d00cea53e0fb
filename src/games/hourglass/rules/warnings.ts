import type { RuleWarning } from '../../../core/game';
import { firstGame, type MatchOptions } from '../options';
import { BOARDS } from './board';
import type { Game } from './game';
import { formatPosition } from './notation';

/**
 * What is wrong with a legal choice of options. Show it wherever the options are offered.
 * It takes the options of a game or of a match.
 *
 * @example
 * ruleWarnings({ safeCentre: true }); // [{ code: 'classic-safe-centre', message: 'On the Classic board…' }]
 */
export function ruleWarnings(options: MatchOptions = {}): RuleWarning[] {
  return warnings(firstGame(options));
}

export function warnings(start: Game): RuleWarning[] {
  if (!start.safeCentre || !formatPosition(start).startsWith(`${BOARDS.classic.start} `)) return [];
  const message =
    'On the Classic board, Safe centre ends the game in one move: the starter slides onto the neck and the ' +
    'rival is stuck. Play on the Tall board, or start from a position after the opening exchange, such as ' +
    '"bbb/b.b/r/r.r/r.r b 0".';
  return [{ code: 'classic-safe-centre', message }];
}
