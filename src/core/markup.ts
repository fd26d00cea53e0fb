/** Control characters, and Unicode's own line ends. */
export const CONTROLS = /[^ -~\xa0-\u2027\u202a-\uffff]/g;

/** Replaces what is no character, such as half an emoji. XML and addresses cannot hold it. */
export function wellFormed(text: string): string {
  return text.replace(/[\ud800-\udfff\ufffe\uffff]/gu, '\ufffd');
}

/** Keeps text as text inside SVG or HTML, in an element or a quoted attribute. XML forbids control characters. */
export function escapeMarkup(text: string): string {
  return wellFormed(text)
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(CONTROLS, ' ');
}

/** An element. Numbers are rounded to what a drawing needs. `children` are markup, and are not escaped. */
export function element(
  name: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: string[]
): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(1) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

/** A picture that stands alone as a file, or inline in a page. */
export function svg(width: number, height: number, title: string, ...children: string[]): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
  };
  const text = { role: 'img', 'font-family': 'system-ui, sans-serif' };
  return element('svg', { ...attributes, ...text }, element('title', {}, escapeMarkup(title)), ...children);
}

/** A chart's small text. */
export function label(x: number, y: number, anchor: 'start' | 'middle' | 'end', text: string): string {
  return element(
    'text',
    { x, y, 'text-anchor': anchor, 'font-size': 12, fill: '#22262b' },
    escapeMarkup(text),
  );
}
