import { wellFormed } from '../core/markup';
import { checkCallback, checkOption, checkOptions } from '../core/options';
import { GAME_KINDS, type GameKind } from '../games/index';
import { balance } from './balance';
import { toHtml, toMarkdown } from './blocks';
import { catalogueIn } from './catalogue';
import { pageOf } from './page';
import { schemaOf } from './schema';
import { sayIn, type Translation } from './wording';

/** Markdown, a self-contained HTML page, the catalogue as JSON, or a JSON Schema (draft 7). */
export type OptionsFormat = 'md' | 'html' | 'json' | 'schema';

/** The options of {@link formatOptions}. */
export interface FormatOptions {
  /** Default: both games, or Hourglass Jump for a schema. */
  readonly game?: GameKind;
  /**
   * For Markdown: the address of a picture, given its name and its SVG to save. By default pictures are
   * embedded as `data:` addresses, which some sites, such as GitHub, do not show.
   */
  readonly pictureUrl?: (name: string, svg: string) => string;
  /** Default: English. */
  readonly wording?: Translation;
}

export const FORMATS = ['md', 'html', 'json', 'schema', 'balance'] as const;

/**
 * Writes the documentation of the options. The format `balance` is {@link balance} as JSON.
 *
 * @throws `bad-option`
 * @example
 * const page = formatOptions('html');
 * const schema = JSON.parse(formatOptions('schema', { game: 'yote' }));
 */
export function formatOptions(format: OptionsFormat | 'balance', options: FormatOptions = {}): string {
  checkOption('format', format, { choices: FORMATS });
  checkOptions(options, { game: { choices: GAME_KINDS }, pictureUrl: {}, wording: {} });
  const { game, pictureUrl = embed, wording } = options;
  checkCallback('pictureUrl', pictureUrl);
  const games = game ? [game] : GAME_KINDS;
  const say = sayIn(wording);
  if (format === 'md') return wellFormed(toMarkdown(pageOf(games, wording), pictureUrl));
  if (format === 'html') return toHtml(say('pageTitle'), say('language'), pageOf(games, wording));
  const list = format === 'json' ? catalogueIn(say) : balance;
  const data =
    format === 'schema' ? schemaOf(games[0], say) : list.filter(({ game }) => games.includes(game));
  return `${JSON.stringify(data, null, 2)}\n`;
}

function embed(_name: string, svg: string): string {
  // Markdown would end the address at a closing parenthesis.
  return `data:image/svg+xml,${encodeURIComponent(svg).replaceAll('(', '%28').replaceAll(')', '%29')}`;
}
