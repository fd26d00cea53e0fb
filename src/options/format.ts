import { checkCallback, checkOption, checkOptions } from '../core/options';
import { GAME_KINDS, type GameKind } from '../games/index';
import { toHtml, toMarkdown } from './blocks';
import { optionCatalogue } from './catalogue';
import { pageOf, TITLE } from './page';
import { schemaOf } from './schema';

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
}

export const FORMATS = ['md', 'html', 'json', 'schema'] as const;

/**
 * Writes the documentation of the options.
 *
 * @throws `bad-option`
 * @example
 * const page = formatOptions('html');
 * const schema = JSON.parse(formatOptions('schema', { game: 'yote' }));
 */
export function formatOptions(format: OptionsFormat, options: FormatOptions = {}): string {
  checkOption('format', format, { choices: FORMATS });
  checkOptions(options, { game: { choices: GAME_KINDS }, pictureUrl: {} });
  const { game, pictureUrl = embed } = options;
  checkCallback('pictureUrl', pictureUrl);
  const games = game ? [game] : GAME_KINDS;
  if (format === 'md') return toMarkdown(pageOf(games), pictureUrl);
  if (format === 'html') return toHtml(TITLE, pageOf(games));
  const data =
    format === 'schema' ? schemaOf(games[0]) : optionCatalogue.filter(({ game }) => games.includes(game));
  return `${JSON.stringify(data, null, 2)}\n`;
}

function embed(_name: string, svg: string): string {
  // Markdown would end the address at a closing parenthesis.
  return `data:image/svg+xml,${encodeURIComponent(svg).replaceAll('(', '%28').replaceAll(')', '%29')}`;
}
