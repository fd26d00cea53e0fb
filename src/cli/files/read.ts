// Reads text from files and pipes, whole or line by line.

import { createReadStream } from 'node:fs';
import { getSystemErrorMap, TextDecoder } from 'node:util';
import { fail, isObject, messageOf, type Refusal, refuse } from '../../core/errors';

/** Streams the bytes of a file. */
export async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    failOn('read', path, error);
  }
}

/** The end of the message that refuses text in another encoding. */
const NOT_UTF8 = 'is not UTF-8 text. Save it again with the UTF-8 encoding.';

/** Streams the text of a file, without a byte-order mark. Throws `bad-data` at a byte that is not UTF-8. */
export async function* textOf(
  path: string,
  bytes: AsyncIterable<Buffer> = bytesOf(path),
): AsyncGenerator<string> {
  try {
    yield* decode(bytes, new TextDecoder('utf-8', { fatal: true }));
  } catch (error) {
    if (isObject(error) && error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      fail('bad-data', `${path} ${NOT_UTF8}`);
    }
    throw error;
  }
}

async function* decode(bytes: AsyncIterable<Buffer>, decoder: TextDecoder): AsyncGenerator<string> {
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Streams the text of a file, and throws `too-large` once it exceeds `maxLength` characters. */
export async function* limitedTextOf(path: string, maxLength: number): AsyncGenerator<string> {
  let length = 0;
  for await (const piece of textOf(path)) {
    length += piece.length;
    if (length > maxLength) fail('too-large', `${path} has more than ${maxLength} characters.`);
    yield piece;
  }
}

/** The line length limit. The longest real line, a UGI `position` with 2,000 moves, has under 30,000 characters. */
export const MAX_LINE = 65_536;

/** Returns the refusal of a line from `lineBatches` that is too long or is not UTF-8, or `null` if it is neither. */
export function lineRefusal(line: string, maxLine = MAX_LINE): Refusal | null {
  if (line.length > maxLine) return refuse('too-large', `A line may have ${maxLine} characters at most.`);
  return line.includes('\ufffd') ? refuse('malformed', `The line ${NOT_UTF8}`) : null;
}

/**
 * Yields the non-blank lines of a stream, in batches as they arrive. An overlong line is yielded immediately, truncated
 * to `maxLine + 1` characters so that the caller can detect it. The rest of that line is discarded. A byte that is not
 * UTF-8 becomes U+FFFD, so it spoils only its own line.
 */
export async function* lineBatches(
  stream: AsyncIterable<Buffer>,
  maxLine = MAX_LINE,
): AsyncGenerator<string[]> {
  let unfinished = '';
  let isSkipping = false;
  for await (const piece of decode(stream, new TextDecoder())) {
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

/** Yields the lines of a stream one at a time, where `lineBatches` yields them in batches. */
export async function* eachLine(
  stream: AsyncIterable<Buffer>,
  maxLine?: number,
): AsyncGenerator<string, undefined> {
  for await (const batch of lineBatches(stream, maxLine)) yield* batch;
}

/** Parses JSON, returning `undefined` if the text is invalid. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Rethrows a system error as an `EngineError` that names the file. Other errors are rethrown unchanged. */
export function failOn(verb: 'read' | 'write', path: string, error: unknown): never {
  if (!isObject(error) || typeof error.errno !== 'number') throw error;
  return fail(
    'bad-option',
    `Cannot ${verb} ${path}: ${getSystemErrorMap().get(error.errno)?.[1] ?? messageOf(error)}.`,
  );
}

/** Runs `work`, reporting any system error as a failure to write `path`. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return failOn('write', path, error);
  }
}
