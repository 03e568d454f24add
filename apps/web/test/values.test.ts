import { Manifest } from '@bindery/schema';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { FORMS, variantsOf } from '../src/pages/catalog/forms';
import { applyEdits, FieldError, show } from '../src/pages/catalog/values';

const specOf = (list, path) => FORMS[list].find((spec) => spec.path === path);

/** The dotted paths of the fields that a JSON Schema allows. */
const pathsIn = ({ properties = {}, anyOf = [], oneOf = [] }) => [
  ...Object.entries(properties).flatMap(([key, inner]) => [key, ...pathsIn(inner).map((path) => `${key}.${path}`)]),
  ...[...anyOf, ...oneOf].flatMap(pathsIn),
];

test.each(Object.keys(FORMS))('each field of the form for %s is one that the schema has, and is there once', (list) => {
  const schema = z.toJSONSchema(Manifest, { io: 'input', unrepresentable: 'any' });
  const paths = FORMS[list].map(({ path }) => path);
  expect(pathsIn(schema.properties[list].items)).toEqual(expect.arrayContaining(paths));
  expect(paths).toEqual([...new Set(paths)]);
});

test.each(Object.keys(FORMS))('the form for %s has every field of the schema', (list) => {
  const schema = z.toJSONSchema(Manifest, { io: 'input', unrepresentable: 'any' });
  const isCovered = (field) =>
    FORMS[list].some(({ path }) => `${field}.`.startsWith(`${path}.`) || path.startsWith(`${field}.`));
  expect(pathsIn(schema.properties[list].items).filter((field) => !isCovered(field))).toEqual(['id']);
});

test('a list has its alternative forms once each, or none', () => {
  expect([variantsOf('instructions'), variantsOf('skills')]).toEqual([['Text', 'File'], []]);
});

test.each([
  ['resources', { purpose: '  订单\ndatabase ', tags: ['a', 'b'], credential: { provider: 'env', ref: 'KEY' } }],
  ['tools', { global: true, mcp: { command: 'wiki', args: ['--root', 'a b'], env: { KEY: '${KEY}' } } }],
  ['projects', { bindings: { staging: 'a', data: { resource: 'db', note: 'Shared' } } }],
  ['projects', { facts: { lint: 'ruff', test: { task: 'package.json#test' } } }],
  ['profiles', { workspace: { ttl: '30m' }, native: { codex: { hide: false } }, warmup: { keyFiles: ['a.md'] } }],
])('what the form for %s shows of %j is stored as the same', (list, entry) => {
  const shown = Object.fromEntries(FORMS[list].map((spec) => [spec.path, show(spec, entry)]));
  expect(applyEdits(list, {}, shown, variantsOf(list)[0])).toEqual(entry);
});

describe('an edit', () => {
  const LOCAL = 'Local MCP server';
  const tool = () => ({ description: 'Wiki', future: 1, mcp: { command: 'wiki', args: ['a'], toolTimeoutSeconds: 9 } });

  test('changes its own field, keeps those that the form lacks, and leaves the saved entry alone', () => {
    const base = tool();
    const edited = applyEdits('tools', base, { 'mcp.command': 'wiki2' }, LOCAL);
    expect(edited).toEqual({ ...tool(), mcp: { ...tool().mcp, command: 'wiki2' } });
    expect(base).toEqual(tool());
  });

  test('that empties a field removes it, and a table with its last field', () => {
    const base = { type: 'server', name: 'A', tags: ['a'], credential: { provider: 'env', ref: 'KEY' } };
    const edits = { name: ' ', tags: [''], 'credential.provider': '', 'credential.ref': '' };
    expect(applyEdits('resources', base, edits, undefined)).toEqual({ type: 'server' });
  });

  test('in another form drops the fields of the first, also those just typed', () => {
    const edits = { text: 'Typed', path: '~/a.md' };
    expect(applyEdits('instructions', { text: 'Old', priority: 2 }, edits, 'File')).toEqual({
      path: '~/a.md',
      priority: 2,
    });
  });

  test('of one fact keeps the types of the others, and its own while it reads as that', () => {
    const base = { facts: { cpu: 2, gpu: true, m: 'x', port: '80', version: 1.1 } };
    const typed = { m: '3', cpu: '4', version: '1.10' };
    const facts = show(specOf('resources', 'facts'), base).map((pair) => ({
      ...pair,
      value: typed[pair.name] ?? pair.value,
    }));
    expect(applyEdits('resources', base, { facts }, undefined).facts).toEqual({
      cpu: 4,
      gpu: true,
      m: '3',
      port: '80',
      version: '1.10',
    });
  });

  test('of one argument keeps an empty one and one with a line break', () => {
    const base = { mcp: { command: 'sh', args: ['-c', 'a\nb', '', 'old'] } };
    const typed = show(specOf('tools', 'mcp.args'), base).replace('old', 'new');
    expect(applyEdits('tools', base, { 'mcp.args': typed }, LOCAL).mcp.args).toEqual(['-c', 'a\nb', '', 'new']);
  });

  test("of an MCP resource's address keeps its server", () => {
    const base = { mcpResource: { server: 'wiki', uri: 'wiki://old' } };
    const typed = show(specOf('knowledge', 'mcpResource'), base).replace('old', 'new');
    expect(applyEdits('knowledge', base, { mcpResource: typed }, 'MCP resource')).toEqual({
      mcpResource: { server: 'wiki', uri: 'wiki://new' },
    });
  });

  test('that turns a server into a command drops all of the server, and into a remote one keeps its timeout', () => {
    const rest = { description: 'Wiki', future: 1 };
    expect(applyEdits('tools', tool(), { cli: 'wiki' }, 'Command')).toEqual({ ...rest, cli: 'wiki' });
    expect(applyEdits('tools', tool(), { 'mcp.url': 'https://a.test' }, 'Remote MCP server')).toEqual({
      ...rest,
      mcp: { url: 'https://a.test', toolTimeoutSeconds: 9 },
    });
  });

  test('can switch off what a Profile inherits', () => {
    expect(applyEdits('profiles', { extends: 'coder' }, { mcp: 'false' }, undefined)).toEqual({
      extends: 'coder',
      mcp: false,
    });
  });

  test('of one binding keeps the note of another, and skips a blank row', () => {
    const base = { bindings: { data: { resource: 'db', note: 'Shared' }, staging: 'a' } };
    const [data, staging] = show(specOf('projects', 'bindings'), base);
    const bindings = [data, { ...staging, value: 'b' }, { name: '', value: '' }];
    expect(applyEdits('projects', base, { bindings }, undefined).bindings).toEqual({ ...base.bindings, staging: 'b' });
  });

  test.each([
    ['facts', ['1', '2'].map((value) => ({ name: 'size', value })), '"size" is there twice.'],
    ['waive', '[{', 'This is not valid JSON.'],
  ])('of %s that no entry can hold is refused at that field', (path, shown, message) => {
    expect(() => applyEdits('resources', {}, { [path]: shown }, undefined)).toThrow(new FieldError(path, message));
  });
});
