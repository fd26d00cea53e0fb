import { checkOption } from '../core/options';
import { GAME_KINDS, MANUALS, type AnyGameOptions, type GameKind } from '../games/index';
import { HINT } from '../match/opponent';
import { sayIn, type Wording } from './wording';

/** One part of a rule sheet, as plain text. */
export interface RuleSection {
  readonly heading: string;
  readonly text: string;
}

/**
 * The rules of one set-up and no other, for an in-app "how to play".
 *
 * @param options - those of the game's `createMatch` or `createGame`
 * @throws `bad-option` or `bad-position`
 * @example
 * describeRules('hourglass', { board: 'tall', mustJump: true }, { goalHeading: 'But du jeu' });
 */
export function describeRules(
  game: GameKind,
  options: AnyGameOptions = {},
  wording: Wording = {},
): RuleSection[] {
  checkOption('game', game, { choices: GAME_KINDS });
  const say = sayIn(wording);
  const { sections, figures } = MANUALS[game].sheet(options);
  const values = { ...figures, coins: HINT.coins, seconds: HINT.showMs / 1000 };
  return sections
    .map(([heading, ...keys]) => ({
      heading: say(heading, values),
      text: keys.flatMap((key) => (key ? [say(key, values)] : [])).join(' '),
    }))
    .filter(({ text }) => text !== '');
}
