// Text from files and pipes, whole or line by line.

import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { fail, isObject, messageOf } from '../../core/errors';
import { decode } from '../decode';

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

/** The most characters in a line. The longest real one, a `position` with 2,000 moves, has under 30,000. */
export const MAX_LINE = 65_536;

/**
 * The lines that are not blank, in batches as they arrive. A line that is too long is cut to one character past
 * `maxLine` and given at once, and the rest of it is never held.
 */
export async function* lineBatches(
  stream: AsyncIterable<Buffer>,
  maxLine = MAX_LINE,
): AsyncGenerator<string[]> {
  let unfinished = '';
  let isSkipping = false;
  for await (const piece of decode(stream)) {
    const lines = (unfinished + piece).split(/[\r\n]/);
    if (isSkipping) lines[0] = '';
    isSkipping &&= lines.length === 1;
    unfinished = lines.pop() ?? '';
    if (unfinished.length > maxLine) {
      lines.push(unfinished);
      unfinished = '';
      isSkipping = true;
    }
    yield lines.filter((line) => line.trim()).map((line) => line.slice(0, maxLine + 1));
  }
  if (unfinished.trim()) yield [unfinished];
}

export async function* eachLine(
  stream: AsyncIterable<Buffer>,
  maxLine?: number,
): AsyncGenerator<string, undefined> {
  for await (const batch of lineBatches(stream, maxLine)) yield* batch;
}

/** The value of a JSON text, or `undefined` if it is not one. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws a system error as one of ours that names the file. Any other error goes on as it is. */
export function failOn(verb: 'read' | 'write', path: string, error: unknown): never {
  if (!isObject(error) || typeof error.errno !== 'number') throw error;
  return fail(
    'bad-option',
    `Cannot ${verb} ${path}: ${getSystemErrorMap().get(error.errno)?.[1] ?? messageOf(error)}.`,
  );
}

export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return failOn('write', path, error);
  }
}
