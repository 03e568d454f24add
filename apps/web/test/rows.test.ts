import { LAYERS } from '@bindery/schema';
import { describe, expect, test, vi } from 'vitest';
import { ask, ROOT } from '../../../packages/engine/test/ask';
import { collapse, lineageOf, rowsOf } from '../src/view/rows';

vi.mock('../src/api/connection', () => ({ health: () => ({ home: '/home/me' }) }));

const SHOP = {
  lists: {
    resources: [{ id: 'server-a', instructions: ['care', 'logs'] }, { id: 'server-b' }],
    instructions: [
      { id: 'care', text: 'No DDL.' },
      { id: 'logs', text: 'Read the logs first.' },
    ],
  },
  project: { bindings: { staging: 'server-a' } },
};
const rowsFor = (more = {}) => rowsOf(ask({ ...SHOP, ...more }));
const rowOf = (rows, id) => rows.find((row) => row.id === id);
const cellsOf = ({ cells }) =>
  Object.fromEntries(LAYERS.map((layer, index) => [layer, cells[index]]).filter(([, cell]) => cell));

describe('rows', () => {
  test('an item that is sent has a target, and one that is left out has a reason instead', () => {
    const rows = rowsFor({ lists: { ...SHOP.lists, profiles: [{ id: 'coder', exclude: ['instruction:logs'] }] } });
    expect(rowOf(rows, 'instruction:care')).toMatchObject({
      name: 'care',
      state: 'always',
      target: expect.any(String),
      parents: ['resource:server-a'],
    });
    expect(rowOf(rows, 'instruction:logs')).toMatchObject({
      state: 'omitted',
      target: null,
      reason: expect.stringContaining('excludes'),
    });
  });

  test.each([
    ['in force', undefined, { project: { lost: true }, session: { lost: false } }],
    ['expired', new Date('2020-01-01').toISOString(), { project: { lost: false }, session: { lost: true } }],
  ])('with an overlay that is %s, the losing layer is marked', (_, expiresAt, cells) => {
    const rows = rowsFor({ overlays: [{ bindings: { staging: 'server-b' }, expiresAt }] });
    expect(cellsOf(rowOf(rows, 'binding:staging'))).toMatchObject(cells);
  });

  test('an overlay that has expired does not hide an earlier one that is in force', () => {
    const overlayOf = (to, expiresAt) => ({ bindings: { staging: to }, facts: { test: to }, expiresAt });
    const rows = rowsFor({ overlays: [overlayOf('server-b'), overlayOf('server-a', '2020-01-01T00:00:00.000Z')] });
    expect(['binding:staging', 'fact:test'].map((id) => cellsOf(rowOf(rows, id)).session)).toEqual([
      { text: 'bound to server-b', lost: false },
      { text: 'set to server-b', lost: false },
    ]);
  });

  test('a native file has a short name, lies in its layer, and hangs from the file that imports it', () => {
    const files = { '~/.claude/CLAUDE.md': 'Mine.', '~/shop/CLAUDE.md': '@docs/a.md', '~/shop/docs/a.md': 'More.' };
    const rows = rowsFor({ files }).filter((row) => row.file);
    expect(rows.map((row) => [row.name, Object.keys(cellsOf(row)), row.target, row.parents])).toEqual([
      ['~/.claude/CLAUDE.md', ['user'], 'loaded by itself', []],
      ['CLAUDE.md', ['project'], 'loaded by itself', []],
      ['docs/a.md', ['project'], 'loaded by itself', [rows[1].id]],
    ]);
  });

  test('a file in a subfolder loads on demand, and a shadowed one never', () => {
    const targetOf = (name, more) => rowsFor(more).find((row) => row.name === name).target;
    expect(targetOf('api/CLAUDE.md', { files: { '~/shop/api/CLAUDE.md': 'A' } })).toBe('loaded on demand');
    const files = { '~/shop/AGENTS.md': 'A', '~/shop/AGENTS.override.md': 'B' };
    expect(targetOf('AGENTS.md', { files, harness: 'codex' })).toBeNull();
  });

  test('a settings file gets a row only when it is at fault', () => {
    const filesWith = (text) => rowsFor({ files: { '~/.claude/settings.json': text } }).filter((row) => row.file);
    expect(filesWith('{}')).toEqual([]);
    expect(filesWith('{')).toMatchObject([{ name: '~/.claude/settings.json', problem: 'warning' }]);
  });

  test('a row shows its worst problem, and information is none', () => {
    const tools = [{ id: 'wiki', global: true, required: true, mcp: { command: 'gone' } }];
    const view = ask({ ...SHOP, lists: { ...SHOP.lists, tools }, files: { '~/shop/CLAUDE.md': 'See server-b.' } });
    expect(view.diagnostics.map(({ severity }) => severity)).toEqual(['error', 'warning', 'info']);
    const rows = rowsOf(view);
    expect(rows.filter((row) => row.problem)).toMatchObject([{ id: 'tool:wiki', problem: 'error' }]);
    expect(rowOf(rows, `file:${ROOT}/CLAUDE.md`)).toMatchObject({ problem: undefined });
  });
});

describe('a lineage', () => {
  const rows = Object.entries({ a: [], b: ['a'], c: ['b'], sibling: ['a'], x: ['y'], y: ['x'] }).map(
    ([id, parents]) => ({ id, parents }),
  );

  test.each([
    ['b', ['a', 'b', 'c']],
    ['c', ['a', 'b', 'c']],
    ['a', ['a', 'b', 'c', 'sibling']],
    ['x', ['x', 'y']],
    ['gone', []],
    [undefined, []],
  ])('of %s is %j', (id, members) => expect([...lineageOf(rows, id)].sort()).toEqual(members));
});

test('collapsing 2,000 rows keeps their count, tokens and problems, with a group for each fate', () => {
  const instructions = Array.from({ length: 2000 }, (_, index) => ({
    id: `rule-${index}`,
    global: true,
    tags: index < 300 ? ['old'] : [],
    ...(index >= 1998 ? { path: `~/gone-${index}.md` } : { text: `Rule ${index}.` }),
  }));
  const profiles = [{ id: 'coder', exclude: ['tag:old'] }];
  const rows = rowsOf(ask({ lists: { instructions, profiles }, project: { facts: { test: 'pytest' } } }));
  const groups = collapse(rows);
  const tokensOf = (list) => list.reduce((sum, { tokens }) => sum + tokens, 0);
  expect(groups.map(({ name, reason, problem }) => [name, reason, problem])).toEqual(
    expect.arrayContaining([
      ['1,698 always', 'always', undefined],
      ['300 omitted', 'excluded', undefined],
      ['2 omitted', 'path-missing', 'warning'],
    ]),
  );
  expect(groups.filter((row) => row.item)).toEqual([rowOf(rows, 'fact:test')]);
  expect([groups.length, tokensOf(groups)]).toEqual([4, tokensOf(rows)]);
});

test('a group shows its worst problem, wherever that is among its members', () => {
  const member = rowOf(rowsFor(), 'instruction:care');
  const members = [undefined, 'warning', 'error', 'warning'].map((problem) => ({ ...member, problem }));
  expect(collapse(members)).toMatchObject([{ problem: 'error' }]);
});
