import { ESLint } from 'eslint';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { serverLayers } from '../../../scripts/server-layers.mjs';

const ROOT = join(import.meta.dirname, '../../..');
const SOURCE = join(ROOT, 'apps/server/src');

/** Types and lazy imports count too. */
const importsOf = (path) =>
  ts
    .preProcessFile(readFileSync(path, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ['.ts', '/index.ts'].map((ending) => join(dirname(path), fileName + ending)))
    .filter(existsSync);

test("the server's imports have no cycle", () => {
  const cycles = [];
  const done = new Set();
  function visit(path, trail) {
    if (trail.includes(path))
      cycles.push([...trail.slice(trail.indexOf(path)), path].map((one) => relative(SOURCE, one)));
    if (trail.includes(path) || done.has(path)) return;
    for (const next of importsOf(path)) visit(next, [...trail, path]);
    done.add(path);
  }
  for (const name of readdirSync(SOURCE, { recursive: true })) if (name.endsWith('.ts')) visit(join(SOURCE, name), []);
  expect(done.size).toBeGreaterThan(200);
  expect(cycles.map((cycle) => cycle.join(' → '))).toEqual([]);
});

test.each([
  ['core/view/a.ts', '../../features', false],
  ['core/view/a.ts', '../../http/server', false],
  ['core/view/a.ts', '../../db/open', true],
  ['features/bases/a.ts', '../../core', true],
  ['features/bases/a.ts', '../../core/app', false],
  ['features/bases/a.ts', '../../cli/program', false],
  ['features/bases/a.ts', '../workspaces', true],
  ['features/bases/a.ts', '../workspaces/leases', false],
  ['features/bases/a.ts', '../vault/files', false],
  ['features/vault/tasks/a.ts', '../files', true],
  ['features/vault/tasks/a.ts', '../memory/notes', false],
  ['http/a.ts', '../features/bases', false],
  ['http/a.ts', '../db/open', false],
  ['system/a.ts', '../core/app', false],
])('lint lets %s import %s: %s', async (from, target, isAllowed) => {
  const overrideConfig = [{ ...serverLayers, files: ['**/*.ts'], languageOptions: { parser: tseslint.parser } }];
  const eslint = new ESLint({ cwd: ROOT, overrideConfigFile: true, overrideConfig });
  const [{ messages }] = await eslint.lintText(`import { a } from '${target}';`, { filePath: join(SOURCE, from) });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['boundaries/dependencies']);
});
