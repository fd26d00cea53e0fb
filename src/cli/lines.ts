// Text from files and pipes, line by line.

import { decode } from './decode';

/** The most characters in a line. The longest real one, a 2,000-ply game in a results file, has under 15,000. */
export const MAX_LINE = 65_536;

/**
 * The lines that are not blank, in batches as they arrive. A line that is too long is cut to one character past
 * `MAX_LINE` and given at once, and the rest of it is never held.
 */
export async function* lineBatches(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let unfinished = '';
  let isSkipping = false;
  for await (const piece of decode(stream)) {
    const lines = (unfinished + piece).split(/[\r\n]/);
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

export async function* eachLine(stream: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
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
