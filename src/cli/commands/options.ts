import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../../core/errors';
import { checkOption } from '../../core/options';
import { GAME_KINDS } from '../../games/index';
import { en } from '../../exports/locale/en';
import { fr } from '../../locale/fr';
import { formatOptions, FORMATS, type OptionsFormat } from '../../options/format';
import { type OptionsSection, SECTIONS } from '../../options/page';
import { type Command, normaliseWord, SUCCESS, textFlag } from '../command';
import { writing } from '../files/read';
import { withFiles } from '../files/write';
import { print } from '../output';
import { GAME_FLAG, gameFlag } from '../setup';
import { listOptions } from '../terminal/options';

const LOCALES = { en, fr };

export const options: Command = {
  name: 'options',
  summary: 'Generate documentation for the rule options.',
  flags: {
    format: {
      value: FORMATS.join('|'),
      help: 'The output format. Default: a short list in a terminal, and md in a file or a pipe.',
    },
    game: {
      ...GAME_FLAG.game,
      help: 'The game to document. Default: both games, or hourglass for a schema.',
    },
    preset: {
      value: 'NAME',
      help: 'With --format md or html, document only this preset, such as tournament.',
    },
    sections: {
      value: 'LIST',
      help: `With --format md or html, include only these sections, separated by commas: ${SECTIONS.join(', ')}.`,
    },
    fragment: { help: 'Write HTML to paste into another page. It implies --format html.' },
    pictures: {
      value: 'FOLDER',
      help: 'With --format md, save the pictures in this folder and link to them, instead of embedding them.',
    },
    locale: { value: Object.keys(LOCALES).join('|'), help: 'The language. Default: en.' },
    json: { help: 'The same as --format json.' },
  },
  async run(args) {
    const fragment = args.flags.fragment === true;
    const pageFormat = fragment ? 'html' : 'md';
    const format = normaliseWord(
      textFlag(args, 'format') ?? (args.flags.json ? 'json' : pageFormat),
    ) as OptionsFormat;
    const folder = textFlag(args, 'pictures');
    if (args.flags.json && format !== 'json') {
      fail('bad-option', '--json can be combined only with --format json.');
    }
    if (folder !== undefined && format !== 'md') {
      fail('bad-option', '--pictures works only with --format md.');
    }
    const locale = normaliseWord(textFlag(args, 'locale') ?? 'en') as keyof typeof LOCALES;
    checkOption('--locale', locale, { choices: Object.keys(LOCALES) });
    if (args.flags.locale && format === 'balance') {
      fail('bad-option', '--locale cannot be used with --format balance, which has no text to translate.');
    }
    const game = gameFlag(args);
    const preset = textFlag(args, 'preset')?.trim().toUpperCase().replaceAll('-', '_');
    const sections = textFlag(args, 'sections')?.split(',').map(normaliseWord) as
      OptionsSection[] | undefined;
    const asksForList = Object.keys(args.flags).every((flag) => flag === 'game' || flag === 'locale');
    if (process.stdout.isTTY && asksForList) {
      print(listOptions(game ? [game] : GAME_KINDS, LOCALES[locale]));
      print('\nFor the illustrated page, run: hourglass-jump options --format html > options.html');
      return SUCCESS;
    }
    const pictures = new Map<string, string>();
    const linkTo = (name: string, svg: string): string => {
      const path = join(String(folder), `${name}.svg`);
      pictures.set(path, svg);
      return path.split(/[/\\]/).map(encodeURIComponent).join('/');
    };
    const text = formatOptions(format, {
      game,
      preset,
      sections,
      fragment,
      pictureUrl: folder ? linkTo : undefined,
      wording: LOCALES[locale],
    });
    if (folder) writing(folder, () => mkdirSync(folder, { recursive: true }));
    await withFiles([], async (claim) => {
      const files = [];
      for (const path of pictures.keys()) files.push(await claim(path));
      for (const file of files) file.write(`${pictures.get(file.path)}\n`);
      for (const file of files) file.commit();
    });
    print(text.trimEnd());
    return SUCCESS;
  },
};
