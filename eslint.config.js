import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of `src` that each may import, beside `core`. `cli` may import any, and it alone Node's modules. */
const layers = {
  core: [],
  engine: [],
  board: ['engine'],
  worker: [],
  record: ['board'],
  match: ['record'],
  referee: ['board', 'record', 'match'],
  ui: ['board', 'record'],
  arena: ['board', 'record', 'match'],
  'games/hourglass': ['board', 'engine', 'record', 'match', 'referee'],
  'games/yote': ['board', 'engine', 'record', 'match', 'referee'],
  options: ['board', 'match', 'ui', 'games'],
};

const folders = ['cli', 'games', ...Object.keys(layers).map((path) => path.split('/').at(-1))];

/** The folders that may start a timer. */
const KEEP_TIME = ['engine', 'arena'];

const ONE_GAME = {
  regex: 'games/(hourglass|yote)/',
  message: 'Reach a game through the list in games/index.',
};

const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

function holdLayer([folder, others]) {
  const allowed = [...new Set([folder.split('/').at(-1), 'core', ...others])];
  const barred = folders.filter((name) => !allowed.includes(name));
  const message = `src/${folder} may import only: ${allowed.join(', ')}.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      ...restrict({ regex: `^[^.]|^(\\.\\./)+(${barred.join('|')})/`, message }, ONE_GAME),
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        ...(KEEP_TIME.includes(folder) ? [] : ['setTimeout', 'setInterval']),
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'build'] },
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  {
    rules: {
      curly: ['error', 'multi-line'],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['src/**', 'bench/**', 'docs/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(layers).map(holdLayer),
  // The run is Yoté's alone, and so is its command.
  { files: ['src/cli/**'], ignores: ['src/cli/commands/run.ts'], rules: restrict(ONE_GAME) },
);
