// A page as a list of blocks, and its two forms. In any text, backticks mark code.

import { element, escapeMarkup } from '../core/markup';

export interface Figure {
  /** Fit for a file name. */
  readonly name: string;
  readonly svg: string;
  readonly title: string;
  readonly caption: string;
}

export type Block =
  | { readonly heading: string; readonly level: 1 | 2 | 3 }
  | { readonly text: string }
  /** The first row is the header. */
  | { readonly table: readonly (readonly string[])[] }
  | { readonly figures: readonly Figure[] };

export function toMarkdown(
  blocks: readonly Block[],
  pictureUrl: (name: string, svg: string) => string,
): string {
  const table = ([header, ...rows]: readonly (readonly string[])[]): string =>
    [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  const parts = blocks.map((block) => {
    if ('heading' in block) return `${'#'.repeat(block.level)} ${block.heading}`;
    if ('text' in block) return block.text;
    if ('table' in block) return table(block.table);
    return table([
      block.figures.map(({ title }) => title),
      block.figures.map(({ name, svg, title }) => `![${title}](${pictureUrl(name, svg)})`),
      block.figures.map(({ caption }) => caption),
    ]);
  });
  return `${parts.join('\n\n')}\n`;
}

const STYLE = `
body { max-width: 60rem; margin: 0 auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #22262b }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #d9dde2 }
.scroll { overflow-x: auto }
table { border-collapse: collapse }
th, td { padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #d9dde2; text-align: left; vertical-align: top }
code { padding: 0 .2em; border-radius: .2em; background: #f1f2f4; font-size: .9em; white-space: nowrap }
.figures { display: flex; flex-wrap: wrap; gap: 1.5rem }
figure { flex: 0 1 21.5rem; margin: 0 }
svg { display: block; max-width: 100%; height: auto; margin-bottom: .5rem }
`;

export function toHtml(title: string, blocks: readonly Block[]): string {
  const inline = (text: string): string => escapeMarkup(text).replace(/`([^`]+)`/g, '<code>$1</code>');
  const parts = blocks.map((block) => {
    if ('heading' in block) return element(`h${block.level}`, {}, inline(block.heading));
    if ('text' in block) return element('p', {}, inline(block.text));
    if ('table' in block) {
      const rows = block.table.map((row, index) =>
        element('tr', {}, ...row.map((cell) => element(index ? 'td' : 'th', {}, inline(cell)))),
      );
      return element('div', { class: 'scroll' }, element('table', {}, ...rows));
    }
    const figures = block.figures.map(({ svg, title, caption }) =>
      element('figure', {}, svg, element('figcaption', {}, `<b>${inline(title)}.</b> ${inline(caption)}`)),
    );
    return element('div', { class: 'figures' }, ...figures);
  });
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', {}, inline(title)),
    element('style', {}, STYLE),
    element('main', {}, parts.join('\n')),
    '</html>\n',
  ].join('\n');
}
