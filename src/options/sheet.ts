import { fail, quote } from '../core/errors';
import { checkOption, checkOptions } from '../core/options';
import { createMatch } from '../games/hourglass/match';
import type { MatchOptions } from '../games/hourglass/options';
import { BOARDS } from '../games/hourglass/rules/board';
import { ruleWarnings } from '../games/hourglass/rules/warnings';
import { PIECES } from '../games/yote/rules/board';
import type { GameOptions as YoteOptions } from '../games/yote/rules/game';
import { createGame } from '../games/yote/rules/setup';
import { HINT } from '../match/opponent';
import { GAME_KINDS, type GameKind } from './catalogue';
import { DEFAULT_WORDING, type Wording } from './wording';

/** One part of a rule sheet, as plain text. */
export interface RuleSection {
  readonly heading: string;
  readonly text: string;
}

type Key = keyof Wording;

interface Sheet {
  /** A heading, then its sentences. `false` stands for one that does not apply. */
  readonly sections: readonly (readonly [Key, ...(Key | false)[]])[];
  readonly figures: Readonly<Record<string, string | number>>;
}

/**
 * The rules of one set-up and no other, for an in-app "how to play".
 *
 * @param options - those of `createMatch`, or of Yoté's `createGame`
 * @throws `bad-option` or `bad-position`
 * @example
 * describeRules('hourglass', { board: 'tall', mustJump: true }, { goalHeading: 'But du jeu' });
 */
export function describeRules(
  game: GameKind,
  options: MatchOptions | YoteOptions = {},
  wording: Wording = {},
): RuleSection[] {
  checkOption('game', game, { choices: GAME_KINDS });
  checkOptions(wording, Object.fromEntries(Object.keys(DEFAULT_WORDING).map((key) => [key, {}])));
  for (const [key, text] of Object.entries(wording)) {
    if (typeof (text ?? '') !== 'string') fail('bad-option', `${key} must be text, not ${quote(text)}.`);
  }
  const { sections, figures } = game === 'yote' ? yoteSheet(options) : hourglassSheet(options);
  const say = (key: Key): string =>
    (wording[key] ?? DEFAULT_WORDING[key]).replace(/\{(\w+)\}/g, (asWritten, name: string) =>
      Object.hasOwn(figures, name) ? String(figures[name]) : asWritten,
    );
  return sections
    .map(([heading, ...keys]) => ({
      heading: say(heading),
      text: keys.flatMap((key) => (key ? [say(key)] : [])).join(' '),
    }))
    .filter(({ text }) => text !== '');
}

function hourglassSheet(options: MatchOptions): Sheet {
  const { board, games, mustJump, safeCentre, callOuts, tournament, opponent } = createMatch(options).options;
  const warning = ruleWarnings(options).at(0);
  return {
    sections: [
      ['warningHeading', !!warning && 'classicSafeCentre'],
      ['goalHeading', 'hourglassGoal'],
      ['turnHeading', 'slide', 'jump', mustJump ? 'mustJump' : 'mayJump', safeCentre && 'safeCentre'],
      ['endHeading', 'standOff'],
      [
        'matchHeading',
        games === 1 ? 'singleGame' : 'bestOfThree',
        'replay',
        opponent === 'online' && 'online',
        tournament ? 'tournament' : typeof opponent === 'object' && 'hints',
      ],
      ['callOutsHeading', callOuts && 'callOuts'],
    ],
    figures: {
      pieces: BOARDS[board].pieces,
      slides: BOARDS[board].standOff,
      coins: HINT.coins,
      seconds: HINT.showMs / 1000,
      message: warning?.message ?? '',
    },
  };
}

function yoteSheet(options: YoteOptions): Sheet {
  return {
    sections: [
      ['goalHeading', 'yoteGoal'],
      ['turnHeading', 'dropOrStep', 'yoteJump'],
      ['endHeading', 'moveLimit', 'yoteStuck'],
    ],
    figures: { pieces: PIECES, moveLimit: createGame(options).moveLimit },
  };
}
