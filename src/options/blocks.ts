// A minimal document model, an array of blocks, with renderers for Markdown and HTML. In the text of a block, backticks
// mark code. Every other character is literal, and the renderers escape it.

import { CONTROLS, element, escapeMarkup } from '../core/markup';

interface Picture {
  /** A name that is safe to use as a file name. */
  readonly name: string;
  readonly svg: string;
  readonly title: string;
}

export interface Figure extends Picture {
  readonly caption: string;
}

/** The first row is the header. */
type TableRows = readonly (readonly string[])[];

/** One part of a document, which `toMarkdown` and `toHtml` can both render. */
export type Block =
  /** `id` is the heading's anchor in HTML. It does not depend on the language or on the rest of the page. */
  | { readonly heading: string; readonly level: 2 | 3; readonly id: string }
  | { readonly text: string }
  /** A table with a `summary` is reference material. In HTML it is collapsed inside a `<details>` element. */
  | { readonly table: TableRows; readonly chart?: Picture; readonly summary?: string }
  | { readonly figures: readonly Figure[] };

/** Marks text as code. */
export function code(text: string): string {
  return `\`${text}\``;
}

/** Matches a code span. Splitting a text on it leaves the code spans at the odd indexes. */
const CODE_SPAN = /(`[^`|]+`)/;

/** Renders blocks as Markdown. `pictureUrl` returns the address to link to for each SVG picture. */
export function toMarkdown(
  title: string,
  blocks: readonly Block[],
  pictureUrl: (name: string, svg: string) => string,
): string {
  // Escapes Markdown and MDX syntax outside code spans, including a start that would make a heading, a list or an import.
  const escapeText = (text: string): string =>
    text
      .replace(CONTROLS, ' ')
      .trim()
      .split(CODE_SPAN)
      .map((part, index) => (index % 2 ? part : part.replace(/[\\`*_[\]<>{}|&~]/g, '\\$&')))
      .join('')
      .replace(/^(\d*)([#+=-]|(?<=\d)[.)] )/, '$1\\$2')
      .replace(/^(import|export) /, '$1&#32;');
  // These characters would end a link's address, or the table cell that it is in.
  const escapeUrl = (url: string): string =>
    url.replace(/[ ()<>|\\]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
  const picture = ({ name, svg, title }: Picture): string =>
    `![${escapeText(title)}](${escapeUrl(pictureUrl(name, svg))})`;
  const table = ([header, ...rows]: TableRows): string =>
    [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  const parts = blocks.flatMap((block) => {
    if ('heading' in block) return `${'#'.repeat(block.level)} ${escapeText(block.heading)}`;
    if ('text' in block) return escapeText(block.text);
    if ('table' in block) {
      return [
        ...(block.summary ? [`### ${escapeText(block.summary)}`] : []),
        ...(block.chart ? [picture(block.chart)] : []),
        table(block.table.map((row) => row.map(escapeText))),
      ];
    }
    return table([
      block.figures.map(({ title }) => escapeText(title)),
      block.figures.map(picture),
      block.figures.map(({ caption }) => escapeText(caption)),
    ]);
  });
  return `# ${escapeText(title)}\n\n${parts.join('\n\n')}\n`;
}

/** The class of the element that holds the document. Other classes start with it too, so that a site's own don't match. */
const SCOPE = 'hj-options';

// Every selector starts at the scope, so a fragment cannot restyle the page around it. The font and the colours are
// that page's, and the greys are translucent so that they suit a dark page too. On a narrow screen, each row of a wide
// table becomes a card, with the column's heading beside each value.
const STYLE = `
& p { max-width: 48rem }
& table { margin-bottom: 1.5rem; border-collapse: collapse }
& th, & td { padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #8885; text-align: left; vertical-align: top }
& code { padding: 0 .2em; border-radius: .2em; background: #8882; font-size: .9em; display: inline-block }
& &-figures { display: flex; flex-wrap: wrap; align-items: start; gap: 1.5rem }
& svg + table { width: 100%; font-size: .875rem }
& summary { padding: .6rem 0; font-weight: 700; cursor: pointer }
& figure { flex: 0 1 21.5rem; margin: 0 }
& svg { display: block; max-width: 100%; height: auto; margin-bottom: .5rem }
@media (max-width: 48rem) {
  & table, & figcaption { font-size: .875rem }
  & &-figures { gap: .75rem }
  & figure { flex: 1 1 9rem; min-width: 0 }
  & &-wide, & &-wide tbody, & &-wide tr { display: block }
  & &-wide tr { padding: .6rem 0; border-bottom: 1px solid #8885 }
  & &-wide tr:first-child, & &-wide td:empty { display: none }
  & &-wide td { display: block; position: relative; padding: 0 0 0 8.25rem; border: 0 }
  & &-wide td::before { content: attr(data-label); position: absolute; left: 0; opacity: .75 }
  & &-wide td:first-child { padding: 0; font-weight: 700 }
  & &-wide td:first-child::before { content: none }
}
`;

const PAGE_STYLE = `
body { max-width: 72rem; margin: 0 auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #22262b; background: #fff }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #8885 }
`;

/** A table with more columns than this is wide. */
const MAX_NARROW_COLUMNS = 4;

/** Renders blocks as HTML for use inside another page, which has a title and a table of contents of its own. */
export function toFragment(language: string, blocks: readonly Block[]): string {
  const parts = blocks.map((block) => {
    if ('heading' in block) return element(`h${block.level}`, { id: block.id }, inline(block.heading));
    if ('text' in block) return element('p', {}, inline(block.text));
    if ('table' in block) {
      const table = tableToHtml(block.table);
      if (block.summary) return element('details', {}, element('summary', {}, inline(block.summary)), table);
      return (block.chart?.svg ?? '') + table;
    }
    const figures = block.figures.map(({ svg, title, caption }) =>
      element('figure', {}, svg, element('figcaption', {}, `<b>${inline(title)}.</b> ${inline(caption)}`)),
    );
    return element('div', { class: `${SCOPE}-figures` }, ...figures);
  });
  const style = element('style', {}, STYLE.replaceAll('&', `.${SCOPE}`));
  return `${element('div', { class: SCOPE, lang: language }, [style, ...parts].join('\n'))}\n`;
}

/** Renders blocks as a complete HTML page, with a table of contents. */
export function toHtml(title: string, language: string, blocks: readonly Block[]): string {
  const contents = blocks.flatMap((block) =>
    'heading' in block && block.level === 2
      ? element('a', { href: `#${block.id}` }, inline(block.heading))
      : [],
  );
  const top = element('h1', {}, inline(title)) + element('nav', {}, contents.join(' · '));
  return [
    '<!doctype html>',
    `<html lang="${escapeMarkup(language)}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', {}, escapeMarkup(title)),
    element('style', {}, PAGE_STYLE),
    element('main', {}, `${top}\n${toFragment(language, blocks)}`),
    '</html>\n',
  ].join('\n');
}

function inline(text: string): string {
  return escapeMarkup(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}

function tableToHtml([header, ...rows]: TableRows): string {
  return element(
    'table',
    header.length > MAX_NARROW_COLUMNS ? { class: `${SCOPE}-wide` } : {},
    element('tr', {}, ...header.map((cell) => element('th', {}, inline(cell)))),
    ...rows.map((row) =>
      element('tr', {}, ...row.map((cell, at) => element('td', { 'data-label': header[at] }, inline(cell)))),
    ),
  );
}
