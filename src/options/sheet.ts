import { checkOption } from '../core/options';
import { type AnyGameOptions, GAME_KINDS, type GameKind, MANUALS } from '../games/index';
import { HINT } from '../match/opponent';
import { explain } from '../ui/refusals';
import { sayIn, type Translation } from './wording';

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
 * describeRules('hourglass', { board: 'tall', mustJump: true }, fr);
 */
export function describeRules(
  game: GameKind,
  options: AnyGameOptions = {},
  wording: Translation = {},
): RuleSection[] {
  checkOption('game', game, { choices: GAME_KINDS });
  const say = sayIn(wording);
  const { sections, figures, warning } = MANUALS[game].sheet(options);
  const values = {
    ...figures,
    message: warning ? explain(warning, wording) : '',
    coins: HINT.coins,
    seconds: HINT.showMs / 1000,
  };
  return sections
    .map(([heading, ...keys]) => ({
      heading: say(heading, values),
      text: keys.flatMap((key) => (key ? [say(key, values)] : [])).join(' '),
    }))
    .filter(({ text }) => text !== '');
}
