import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of `src` that each may import, beside `core`. `exports` and `cli` may import any, and only `cli` may import Node's modules. */
const layers = {
  core: [],
  engine: [],
  board: [],
  record: ['board'],
  match: ['record'],
  ui: ['board', 'record'],
  controller: ['board', 'record', 'match', 'ui'],
  online: ['board', 'record', 'match', 'ui', 'controller'],
  review: ['board', 'engine', 'record', 'ui', 'controller'],
  worker: ['engine', 'review'],
  arena: ['board', 'record', 'match'],
  'games/hourglass': ['board', 'engine', 'record', 'match'],
  'games/yote': ['board', 'engine', 'record', 'match'],
  options: ['board', 'match', 'ui', 'controller', 'online', 'review', 'games'],
  locale: ['options'],
};

const folders = ['cli', 'exports', 'games', ...Object.keys(layers).map((path) => path.split('/').at(-1))];

/** The folders that may start a timer. */
const KEEP_TIME = ['worker', 'arena', 'controller', 'online'];

const TIMERS = { setTimeout: false, clearTimeout: false };

/** What Hermes 0.12, React Native's engine, lacks of the methods that the compiler allows. */
const NOT_IN_HERMES = ['at', 'toSorted', 'toReversed', 'toSpliced', 'with', 'allSettled', 'any'];

const HERMES = {
  // Only the language's own globals are defined.
  'no-undef': 'error',
  'no-restricted-syntax': [
    'error',
    ...[
      `CallExpression > MemberExpression.callee[property.name=/^(${NOT_IN_HERMES.join('|')}|toLocale.*)$/]`,
      String.raw`Literal[regex.pattern=/\\p\{|\(\?<\w/]`,
      'MemberExpression[object.name=/^(AbortSignal|Intl)$/]',
      'Identifier[name=/^(WeakRef|FinalizationRegistry|AggregateError)$/]',
    ].map((selector) => ({ selector, message: 'Hermes lacks this.' })),
  ],
};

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
    languageOptions: { globals: { AbortSignal: false, ...(KEEP_TIME.includes(folder) && TIMERS) } },
    rules: {
      ...restrict({ regex: `^[^.]|^(\\.\\./)+(${barred.join('|')})/`, message }, ONE_GAME),
      ...HERMES,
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
    files: ['src/**', 'bench/**', 'docs/**/*.ts', '*.config.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(layers).map(holdLayer),
  {
    files: ['src/exports/**'],
    rules: { ...restrict({ regex: '^[^.]|/cli/', message: 'The library has no dependencies.' }), ...HERMES },
  },
  {
    // AssemblyScript compiles these too. It infers no field's type, and a method must list all its parameters.
    files: ['src/engine/**', 'src/games/*/play/kernel.ts'],
    rules: {
      '@typescript-eslint/no-inferrable-types': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  { files: ['src/**/*.wasm.ts'], rules: { 'no-undef': 'off' } },
  // The CLI reaches the games through engines.ts. The run is Yoté's alone, and so is its command.
  {
    files: ['src/cli/**'],
    ignores: ['src/cli/engines.ts', 'src/cli/commands/run.ts'],
    rules: restrict(ONE_GAME),
  },
);
