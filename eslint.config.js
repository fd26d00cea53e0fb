import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of `src` that each folder may import. Only `cli`, which is not listed, may import Node's modules. */
const layers = {
  core: [],
  search: ['core'],
  record: ['core'],
  worker: ['core'],
  ui: ['core', 'record'],
  arena: ['core', 'record'],
  hourglass: ['core', 'search'],
  yote: ['core', 'search', 'record'],
  match: ['core', 'record', 'hourglass'],
  referee: ['core', 'record', 'hourglass', 'match'],
  options: ['core', 'ui', 'hourglass', 'yote', 'match'],
};

const holdLayer = ([folder, allowed]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(?!${['\\./', ...allowed.map((name) => `\\.\\./${name}/`)].join('|')})`,
            message: `src/${folder} may import only: ${[folder, ...allowed].join(', ')}.`,
          },
        ],
      },
    ],
    'no-restricted-globals': ['error', 'process', 'Buffer', 'setTimeout', 'setInterval'],
  },
});

export default defineConfig(
  { ignores: ['dist', 'build'] },
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  { rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['src/**', 'bench/**', 'docs/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(layers).map(holdLayer),
);
