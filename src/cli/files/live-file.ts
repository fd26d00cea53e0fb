// A new file that is rewritten after every move of a game.
//
// It does not use the lock of `write.ts`, whose signal handlers would make Ctrl+C wait for a bot's search to end. The
// file is always up to date, so the process can be killed at any time, and there is nothing to clean up.

import { closeSync, ftruncateSync, openSync, statSync, writeSync } from 'node:fs';
import { fail } from '../../core/errors';
import { noteOutputFile } from '../output';
import { writing } from './read';

/** An open file whose whole text can be replaced. */
export interface LiveFile {
  save(text: string): void;
  close(): void;
}

/** Creates a file, or opens an empty one. Throws `bad-option` if the path has any content or cannot be written. */
export function createLiveFile(path: string): LiveFile {
  if (path === '') fail('bad-option', 'The name of a file cannot be empty.');
  const stats = writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (stats && !stats.isFile()) {
    fail(
      'bad-option',
      `Cannot write ${path}: it is ${stats.isDirectory() ? 'a folder' : 'a pipe or a device'}.`,
    );
  }
  if (stats?.size) {
    fail('bad-option', `${path} already exists. Choose another name, or delete the file first.`);
  }
  // With `wx`, only one of two commands that start together can create the file.
  const handle = writing(path, () => openSync(path, stats ? 'r+' : 'wx'));
  noteOutputFile();
  let size = 0;
  return {
    save: (text) =>
      writing(path, () => {
        const bytes = Buffer.from(text);
        // Blank lines cover the end of a longer old text, in case the process is killed before it truncates the file.
        const padded = Buffer.concat([bytes, Buffer.alloc(Math.max(0, size - bytes.length), '\n')]);
        for (let done = 0; done < padded.length;) {
          done += writeSync(handle, padded, done, padded.length - done, done);
        }
        size = bytes.length;
        ftruncateSync(handle, size);
      }),
    close: () => closeSync(handle),
  };
}
