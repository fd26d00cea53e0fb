import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../../core/errors';
import { formatOptions, FORMATS, type OptionsFormat } from '../../options/format';
import { plainWord, SUCCESS, textFlag, type Command } from '../command';
import { print } from '../output';
import { GAME_FLAG, gameFlag } from '../setup';

export const options: Command = {
  name: 'options',
  summary: 'Write the documentation of the rule options.',
  flags: {
    format: { value: FORMATS.join('|'), help: 'Default: md.' },
    game: { ...GAME_FLAG.game, help: 'Default: both games, or hourglass for a schema.' },
    pictures: {
      value: 'FOLDER',
      help: "Save Markdown's pictures there and link to them, instead of embedding them.",
    },
    json: { help: 'The same as --format json.' },
  },
  run(args) {
    const format = plainWord(textFlag(args, 'format') ?? (args.flags.json ? 'json' : 'md')) as OptionsFormat;
    const folder = textFlag(args, 'pictures');
    if (folder && format !== 'md') fail('bad-option', '--pictures goes only with --format md.');
    const savePicture = (name: string, svg: string): string => {
      mkdirSync(String(folder), { recursive: true });
      const path = join(String(folder), `${name}.svg`);
      writeFileSync(path, `${svg}\n`);
      return path.split(/[/\\]/).map(encodeURIComponent).join('/');
    };
    print(
      formatOptions(format, { game: gameFlag(args), pictureUrl: folder ? savePicture : undefined }).trimEnd(),
    );
    return SUCCESS;
  },
};
