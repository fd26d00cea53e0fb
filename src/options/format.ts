// Renders the documentation of the options in each output format.

import { wellFormed } from '../core/markup';
import { checkCallback, checkOption, checkOptions } from '../core/options';
import { GAME_KINDS, type GameKind } from '../games/index';
import { balance } from './balance';
import { toHtml, toMarkdown } from './blocks';
import { catalogueIn } from './catalogue';
import { optionsPage } from './page';
import { schemaOf } from './schema';
import { createOptionsTranslator, type Translation } from './wording';

/** Markdown, an HTML page, the catalogue as JSON, a JSON Schema (draft 7), or the balance figures as JSON. */
export type OptionsFormat = 'md' | 'html' | 'json' | 'schema' | 'balance';

/** The options of {@link formatOptions}. */
export interface FormatOptions {
  /** The game to document. Default: both games, except that a schema covers one game and defaults to Hourglass Jump. */
  readonly game?: GameKind;
  /**
   * For Markdown only. It is called with each picture's name and SVG source, so that you can save the file, and returns
   * the URL to link to. By default, pictures are embedded as `data:` URLs, which GitHub and some other sites do not
   * display.
   */
  readonly pictureUrl?: (name: string, svg: string) => string;
  /** A translation, such as `fr`. Default: English. */
  readonly wording?: Translation;
}

/** The output formats of the options documentation. */
export const FORMATS = ['md', 'html', 'json', 'schema', 'balance'] as const;

/**
 * Returns the documentation of the games' options as a string.
 *
 * @param format - `'md'` or `'html'` for an illustrated page, `'json'` for {@link optionCatalogue}, `'schema'` for a
 *   JSON Schema, or `'balance'` for {@link balance} as JSON
 * @throws `bad-option` for an unknown format or invalid options
 * @example
 * const page = formatOptions('html');
 * const schema = JSON.parse(formatOptions('schema', { game: 'yote' }));
 */
export function formatOptions(format: OptionsFormat, options: FormatOptions = {}): string {
  checkOption('format', format, { choices: FORMATS });
  checkOptions(options, { game: { choices: GAME_KINDS }, pictureUrl: {}, wording: {} });
  const { game, pictureUrl = toDataUrl, wording } = options;
  checkCallback('pictureUrl', pictureUrl);
  const games = game ? [game] : GAME_KINDS;
  const say = createOptionsTranslator(wording);
  if (format === 'md') return wellFormed(toMarkdown(optionsPage(games, wording), pictureUrl));
  if (format === 'html') return toHtml(say('pageTitle'), say('language'), optionsPage(games, wording));
  const list = format === 'json' ? catalogueIn(say) : balance;
  const data =
    format === 'schema' ? schemaOf(games[0], say) : list.filter(({ game }) => games.includes(game));
  return `${JSON.stringify(data, null, 2)}\n`;
}

function toDataUrl(_name: string, svg: string): string {
  // Parentheses are encoded too, because Markdown would end the URL at a closing parenthesis.
  return `data:image/svg+xml,${encodeURIComponent(svg).replaceAll('(', '%28').replaceAll(')', '%29')}`;
}
