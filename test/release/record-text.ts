// How the release, commit 92e2705, wrote a record. It stays as it is, so that today's reader is held to it.

const escape = (text, closer) =>
  text
    .replaceAll('\\', '\\\\')
    .replaceAll(closer, `\\${closer}`)
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');

const RULES = { hourglass: ['board', 'mustJump', 'safeCentre'], yote: ['moveLimit'] };

function moveText({ kind, path, captures }) {
  if (kind === 'drop') return `@${path[0]}`;
  const removal = kind === 'jump' && captures[path.length - 1];
  return path.join(kind === 'slide' ? '-' : 'x') + (removal ? `/${removal}` : '');
}

export function writeAsReleased(definition, { start, moves, comments, result, tags }) {
  const rules = RULES[start.kind].map((key) => [
    key[0].toUpperCase() + key.slice(1),
    start[key] === true ? 'on' : start[key] === false ? 'off' : String(start[key]),
  ]);
  const header = [
    ['Game', definition.name],
    ...rules,
    ['Position', definition.formatPosition(start)],
    ['Result', result],
    ...Object.entries(tags),
  ].map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`);
  const words = [];
  for (let ply = 0, next = 0; ply <= moves.length; ply++) {
    for (; comments[next]?.ply === ply; next++) words.push(`{${escape(comments[next].text, '}')}}`);
    if (ply === moves.length) break;
    const halves = ply + (start.turn === 'blue' ? 1 : 0);
    const number = `${Math.floor(halves / 2) + 1}${halves % 2 ? '...' : '.'} `;
    words.push((ply === 0 || halves % 2 === 0 ? number : '') + moveText(moves[ply]));
  }
  const lines = [];
  for (const word of [...words, result]) {
    if (lines.length > 0 && lines.at(-1).length + word.length < 80) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return `${header.join('')}\n${lines.join('\n')}\n`;
}
