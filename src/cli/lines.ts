// Text from files and pipes, however it was saved.

import { TextDecoder } from 'node:util';

/** The most characters in a line. The longest real one, a 2,000-ply game in a results file, has under 15,000. */
export const MAX_LINE = 65_536;

/** Windows tools save UTF-16 with a byte-order mark. Any such mark is dropped. */
function decoderFor(start: Uint8Array, fatal = false): TextDecoder {
  const mark = 256 * start[0] + start[1];
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8', { fatal });
}

export function decode(bytes: Buffer): string {
  try {
    return decoderFor(bytes, true).decode(bytes);
  } catch {
    // Not Unicode, so most likely Latin-1, which older programs for game records write.
    return bytes.toString('latin1');
  }
}

/**
 * The lines that are not blank, in batches as they arrive. A line that is too long is cut to one character past
 * `MAX_LINE` and given at once, and the rest of it is never held.
 */
export async function* lineBatches(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let isSkipping = false;
  for await (const chunk of stream) {
    decoder ??= decoderFor(chunk);
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    if (isSkipping) lines[0] = '';
    isSkipping &&= lines.length === 1;
    unfinished = lines.pop() ?? '';
    if (unfinished.length > MAX_LINE) {
      lines.push(unfinished);
      unfinished = '';
      isSkipping = true;
    }
    yield lines.filter((line) => line.trim()).map((line) => line.slice(0, MAX_LINE + 1));
  }
  if (unfinished.trim()) yield [unfinished];
}

export async function* eachLine(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string, undefined> {
  for await (const batch of lineBatches(stream)) yield* batch;
}

/** The value of a JSON text, or `undefined` if it is not one. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
