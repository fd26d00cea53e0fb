// Renders the documentation of the options in each output format.

import { fail, quote } from '../core/errors';
import { wellFormed } from '../core/markup';
import { checkCallback, checkOption, checkOptions, SWITCH } from '../core/options';
import { GAME_KINDS, GAME_METADATA, type GameKind } from '../games/index';
import { balance } from './balance';
import { toFragment, toHtml, toMarkdown } from './blocks';
import { catalogueIn } from './catalogue';
import { optionsPage, type OptionsSection, SECTIONS } from './page';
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
  /**
   * For Markdown and HTML. The `name` of a preset from {@link describePresets}, such as `'TOURNAMENT'`. The page then
   * describes only that preset, in each game that has it.
   */
  readonly preset?: string;
  /** For Markdown and HTML. The sections to include, which always come in their usual order. Default: all of them. */
  readonly sections?: readonly OptionsSection[];
  /** For HTML only. Returns one element to paste into another page, with no title and no style that reaches outside it. */
  readonly fragment?: boolean;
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
 * @throws `bad-option` for an unknown format, an invalid option, or an option that does not apply to the format
 * @example
 * const page = formatOptions('html');
 * const schema = JSON.parse(formatOptions('schema', { game: 'yote' }));
 */
export function formatOptions(format: OptionsFormat, options: FormatOptions = {}): string {
  checkOption('format', format, { choices: FORMATS });
  const specs = { pictureUrl: {}, preset: {}, sections: {}, fragment: SWITCH, wording: {} };
  checkOptions(options, { game: { choices: GAME_KINDS }, ...specs });
  const { game, pictureUrl = toDataUrl, preset, sections, fragment, wording } = options;
  checkCallback('pictureUrl', pictureUrl);
  if (options.pictureUrl) checkApplies('pictureUrl', format, ['md']);
  if (fragment) checkApplies('fragment', format, ['html']);
  if (preset !== undefined) checkApplies('preset', format, ['md', 'html']);
  if (sections !== undefined) checkApplies('sections', format, ['md', 'html']);
  const games = game ? [game] : GAME_KINDS;
  const say = createOptionsTranslator(wording);
  if (format === 'md' || format === 'html') {
    const contents = { games: gamesWith(preset, games), preset, sections: checkSections(sections), wording };
    const { title, blocks } = optionsPage(contents);
    if (format === 'md') return wellFormed(toMarkdown(title, blocks, pictureUrl));
    return fragment ? toFragment(say('language'), blocks) : toHtml(title, say('language'), blocks);
  }
  const list = format === 'json' ? catalogueIn(say) : balance;
  const data =
    format === 'schema' ? schemaOf(games[0], say) : list.filter(({ game }) => games.includes(game));
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** Throws `bad-option` unless `format` is one of the `formats` that the option `key` applies to. */
function checkApplies(key: string, format: OptionsFormat, formats: readonly OptionsFormat[]): void {
  if (formats.includes(format)) return;
  const named = `${formats.length > 1 ? 'formats' : 'format'} ${formats.join(' and ')}`;
  fail('bad-option', `${key} applies only to the ${named}, not ${format}.`);
}

/** Returns those of `games` that have the preset. Throws `bad-option` if none has. */
function gamesWith(preset: string | undefined, games: readonly GameKind[]): readonly GameKind[] {
  if (preset === undefined) return games;
  const namesIn = (game: GameKind): string[] => Object.keys(GAME_METADATA[game].presets);
  checkOption('preset', preset, { choices: [...new Set(games.flatMap(namesIn))] });
  return games.filter((game) => namesIn(game).includes(preset));
}

function checkSections(sections: readonly OptionsSection[] = SECTIONS): readonly OptionsSection[] {
  if (!Array.isArray(sections) || sections.length === 0) {
    fail('bad-option', `sections must be an array of one or more sections, not ${quote(sections)}.`);
  }
  for (const section of sections) checkOption('each of sections', section, { choices: SECTIONS });
  return sections;
}

function toDataUrl(_name: string, svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
