// Reads the docs' pages and their fenced code blocks.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from './native';

const CODE_BLOCK = /^```(\w*)\n([^]*?)^```$/gm;

/** Returns the text of a page, given its path from the project's root. */
export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

export const withoutCodeBlocks = (text) => text.replace(CODE_BLOCK, '');

/** Returns each block's `language` and `code`. If a text block follows it directly, that text is its `output`. */
export function codeBlocks(text) {
  return [...text.matchAll(CODE_BLOCK)].map(({ 0: block, 1: language, 2: code, index }) => ({
    language,
    code,
    output: /^\n+```text\n([^]*?)^```$/my.exec(text.slice(index + block.length))?.[1],
  }));
}

/** Runs the sample called `name` exactly as a guide prints it, and returns its exports. It imports from `modules`. */
export function loadSample(page, name, modules) {
  const blocks = codeBlocks(textOf(`docs/${page}`));
  const source = blocks.find(({ code }) => code.startsWith(`// ${name}\n`)).code;
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  const module = {};
  new Function('module', 'require', code)(module, (path) => modules[path]);
  return module.exports;
}
