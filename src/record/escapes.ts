// A backslash keeps a name or a comment from closing early or running on to another line.

export function escape(text: string, closer: '"' | '}'): string {
  return text
    .replaceAll('\\', '\\\\')
    .replaceAll(closer, `\\${closer}`)
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
}

/** Any other backslash is taken as typed. */
export function unescape(text: string): string {
  return text.replace(/\\([\\"{}nr])/g, (_, sign: string) =>
    sign === 'n' ? '\n' : sign === 'r' ? '\r' : sign,
  );
}
