import { expect, test } from 'vitest';
import { ask, codesOf } from './ask';

const lists = {
  resources: [{ id: 'server-a' }, { id: 'server-b' }, { id: 'api' }, { id: '测试机' }, { id: 'db-1' }],
  instructions: [{ id: 'commits', text: 'Write commit subjects in the imperative.', global: true }],
};
const project = { bindings: { staging: 'server-a', database: 'db-1' }, facts: { test: 'pytest' } };
const beside = (text, more = {}) =>
  ask({ lists, project: { ...project, ...more }, files: { '~/shop/CLAUDE.md': `# Rules\n\n${text}\n` } });

test.each([
  ['Staging runs on server-b.', 'binding-contradicted'],
  ['| staging | `api` |', 'binding-contradicted'],
  ['staging 部署在测试机上。', 'binding-contradicted'],
  ['Run the tests with `npm test`.', 'fact-contradicted'],
  ['- Test: `make test`', 'fact-contradicted'],
  ['- write commit subjects in the  imperative.', 'text-duplicated'],
  ['The gateway is on server-b.', 'omitted-mentioned'],
])('%j is %s, with its file and line', (text, code) => {
  expect(beside(text).diagnostics).toMatchObject([{ code, location: { path: '/home/me/shop/CLAUDE.md', line: 3 } }]);
});

test.each([
  'Staging is server-a.',
  'Staging reads from the database db-1.',
  'Deploy the api to staging.',
  'Staging logs are in logs/server-b/ and on server-beta.',
  '<!-- Staging is server-b. -->',
  'Run the tests with `uv run pytest -x`.',
  'Run the tests with pytest.\nFor web/, run the tests with `npm test`.',
  'Run the e2e tests with `npm test`.',
  'Do not run the tests with jest.',
  'We keep jest.config.js for the docs.',
])('%j raises nothing', (text) => expect(codesOf(beside(text))).toEqual([]));

test.each(['Staging is no longer server-b.', 'Staging is server-a; production is server-b.'])(
  '%j is no contradiction',
  (text) => {
    expect(codesOf(beside(text))).toEqual(['omitted-mentioned']);
  },
);

test('a file that the harness does not load is not judged', () => {
  expect(
    codesOf(ask({ lists, project, harness: 'codex', files: { '~/shop/CLAUDE.md': 'Staging is server-b.' } })),
  ).toEqual([]);
});

test('a waiver covers one place, and is shown', () => {
  const view = beside('Staging is server-b.\nStaging is on server-b.', {
    waive: [{ code: 'binding-contradicted', at: 'CLAUDE.md:3', reason: 'Moving' }],
  });
  expect(view.diagnostics).toMatchObject([{ location: { line: 4 } }]);
  expect(view.waived).toMatchObject([{ location: { line: 3 }, waiver: { source: 'project:shop', reason: 'Moving' } }]);
});
