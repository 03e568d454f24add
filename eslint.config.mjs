import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/typescript';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { serverLayers } from './scripts/server-layers.mjs';

const SOURCES = ['packages/*/src/**/*.ts', 'apps/*/src/**/*.{ts,tsx}'];
const TESTS = ['**/*.test.ts'];

/** Holds the direction of imports: see docs/architecture.md. */
const forbid = (files, regex, message, allowTypeImports = false) => ({
  files,
  ignores: TESTS,
  rules: {
    '@typescript-eslint/no-restricted-imports': ['error', { patterns: [{ regex, message, allowTypeImports }] }],
  },
});

export default tseslint.config(
  { ignores: ['dist', 'examples', 'drizzle'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: SOURCES,
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      'no-nested-ternary': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  { files: ['apps/web/src/**'], ...solid },
  // Nothing type-checks the tests, so lint has to notice a name that is not defined.
  { files: ['**/test/**', 'e2e/**', 'bench/**'], rules: { 'no-undef': 'error' } },
  { files: ['scripts/*.cjs', 'e2e/faults/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },

  forbid(
    ['packages/schema/src/**'],
    '^(node:|@bindery/)',
    'The schema depends on nothing of ours, and runs in the browser.',
  ),
  forbid(
    ['packages/engine/src/**'],
    '^(node:(?!path$|crypto$|util$)|@bindery/(?!schema))',
    'The engine sees the machine only through its Host.',
  ),
  forbid(
    ['apps/web/src/**'],
    '^(node:|@bindery/(?!schema))',
    'The dashboard takes only the schema, and types from the server.',
    true,
  ),
  serverLayers,
  {
    files: ['apps/server/src/{core,features,http}/**'],
    // A transaction reads back what it wrote, and the search index keeps its own record of each file.
    ignores: ['**/sync/transaction.ts', '**/search/scan.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [
            {
              name: 'node:fs',
              importNames: ['readFileSync', 'readdirSync', 'existsSync'],
              message: 'Read through app.host, which records what an answer depends on.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['packages/engine/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'process', 'fetch', 'setTimeout', 'Promise'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'The engine is handed `now`.' },
      ],
    },
  },
);
