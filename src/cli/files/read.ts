import { createReadStream } from 'node:fs';
import { fail } from '../../core/errors';
import { decode } from '../decode';
import { failOn } from './errors';

/** The bytes of a file as they come. */
export async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    failOn('read', path, error);
  }
}

/** The text of a small file. */
export async function readSmallFile(path: string, maxLength: number): Promise<string> {
  let text = '';
  for await (const piece of decode(bytesOf(path))) {
    text += piece;
    if (text.length > maxLength) fail('too-large', `${path} has more than ${maxLength} characters.`);
  }
  return text;
}
