// One thing is changed after a launch. The diff must name it, with both values, and blame nothing else.
import { ENTRY_SCHEMAS, keyOf, LISTS } from '@bindery/schema';
import fc from 'fast-check';
import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { HARNESSES } from '../../../packages/engine/src/harnesses/registry';
import { withFieldValue } from '../src/core/catalog/history/fields';
import { commitAll } from './home';
import { VAULT } from './vault-world';
import { createWorld } from './world';

const { FUZZ_SEED = '1' } = process.env;
let draws = 0;
const draw = (arbitrary) => fc.sample(arbitrary, { seed: Number(FUZZ_SEED) * 10_000 + draws++, numRuns: 1 })[0];
const pick = (choices) => draw(fc.constantFrom(...choices));
const word = () => draw(fc.stringMatching(/^[a-z]{6}$/));

/** Every field of a schema, as a path down to a value that is no object of fixed fields. */
function fieldsOf(schema, path = []) {
  const nested = (schema.anyOf ?? [schema]).find(({ properties }) => properties);
  if (!nested) return [{ path, schema }];
  const below = Object.entries(nested.properties).flatMap(([name, inner]) => fieldsOf(inner, [...path, name]));
  return schema.anyOf ? [{ path, schema }, ...below] : below;
}

/** Values for any field of a plain type, so that a new one is tried without a word here. */
function valuesFor(schema) {
  if (schema.anyOf) return valuesFor(schema.anyOf.find(({ properties }) => !properties));
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true, false];
  if (schema.type === 'array') return valuesFor(schema.items).map((member) => [member]);
  if (schema.type === 'object') return valuesFor(schema.additionalProperties).map((member) => ({ one: member }));
  if (['number', 'integer'].includes(schema.type)) return [draw(fc.integer({ min: 5000, max: 6000 })), 7000];
  return [`${word()}a`, `${word()}b`];
}

/** For the fields that must refer to something or have a form. The first value leaves its entry in the View. */
const VALUES = {
  waive: [[{ at: 'name', code: 'secret-found' }], [{ at: 'id', code: 'secret-found' }]],
  instructions: [['spare'], []],
  knowledge: [['spare'], []],
  skills: [['spare'], []],
  tools: [['spare'], []],
  within: ['project:.', 'project:docs'],
  harnesses: [['claude'], ['codex']],
  'resources lastVerified': ['2026-12-01', '2026-12-02'],
  'instructions path': ['~/notes/one.md', '~/notes/two.md', '~/notes/none.md', 'project:CLAUDE.md'],
  'instructions fillsGap': [undefined, 'codex'],
  'knowledge path': ['~/kb/oom.md', '~/kb', '~/none'],
  'skills path': ['~/skills/one', '~/skills/two', '~/none'],
  'tools mcp.command': ['~/bin/tiny-mcp', 'sh', 'no-such-program'],
  'tools mcp.cwd': ['~/kb', '~/notes'],
  'tools mcp.url': ['http://127.0.0.1:9/one', 'http://127.0.0.1:9/two'],
  'tools mcp.includeTools': [undefined, ['one']],
  'tools native.harness': ['codex', 'opencode'],
  'tools native.name': ['theirs', 'none'],
  'tools required': [false, true],
  'projects bindings': [{ staging: 'main' }, { staging: 'spare' }],
  'projects related': [{ blog: 'Its blog' }, { blog: 'Its news' }],
  'profiles harness': ['claude', 'codex'],
  'profiles extends': ['plain', 'other'],
  'profiles include': [['instruction:spare'], ['knowledge:spare']],
  'profiles exclude': [['tag:none'], ['resource:main'], ['instruction:*']],
  'profiles onDemand': [['resource:main'], ['instruction:*']],
  'profiles native': [{ claude: { verbose: true } }, { claude: { verbose: false } }],
  'profiles persona': ['default', 'none', 'pirate'],
  'profiles base': ['none', 'default'],
  'profiles workspace.scope': ['none', 'thread'],
  'profiles workspace.ttl': ['1h', '2h'],
  'profiles workspace.idle': ['1h', '2h'],
};

/** Each form that an entry can take. All are in the View of the Profile `main`. */
const ENTRIES = {
  resources: [{ id: 'main', credential: { provider: 'env', ref: 'ONE' } }],
  instructions: [
    { id: 'inline', text: 'Keep it short.' },
    { id: 'file', path: '~/notes/one.md' },
  ],
  knowledge: [
    { id: 'file', path: '~/kb/oom.md' },
    { id: 'address', uri: 'wiki:one' },
    { id: 'served', mcpResource: { server: 'local', uri: 'wiki:two' } },
  ],
  skills: [{ id: 'main', path: '~/skills/one' }],
  tools: [
    { id: 'local', mcp: { command: '~/bin/tiny-mcp' } },
    { id: 'remote', mcp: { url: 'http://127.0.0.1:9/one' } },
    { id: 'borrowed', native: { harness: 'codex', name: 'theirs' } },
    { id: 'command', cli: 'make' },
  ],
  projects: [{ id: 'shop', root: '~/projects/shop', bindings: { staging: 'main' } }],
  profiles: [{ id: 'main', workspace: { scope: 'none' } }],
};

const SPARES = {
  resources: [{ id: 'spare' }],
  instructions: [{ id: 'spare', text: 'A spare rule.' }],
  knowledge: [{ id: 'spare', uri: 'wiki:spare' }],
  skills: [{ id: 'spare', path: '~/skills/spare' }],
  tools: [{ id: 'spare', cli: 'spare' }],
  projects: [{ id: 'blog', root: '~/kb' }],
  profiles: [
    { id: 'plain', harness: 'claude' },
    { id: 'other', harness: 'claude' },
  ],
};

const skillText = (name, description = `Does ${name}.`, body = '') =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}`;
const valueAt = (entry, path) => path.reduce((inner, name) => inner?.[name], entry);
const shown = (value) =>
  value === undefined || value.length === 0 ? null : typeof value === 'string' ? value : JSON.stringify(value);

/** An id is what an entry is known by, and a new root is a move, which has tests of its own. */
const fieldsOfList = (list) =>
  fieldsOf(z.toJSONSchema(ENTRY_SCHEMAS[list], { unrepresentable: 'any' }))
    .map(({ path, schema }) => ({ path, name: path.join('.'), schema }))
    .filter(({ name }) => !['id', 'root'].includes(name))
    .map(({ path, name, schema }) => ({
      path,
      name,
      values: VALUES[`${list} ${name}`] ?? VALUES[name] ?? valuesFor(schema),
    }));

async function worldWithFiles() {
  const world = await createWorld({ story: false });
  for (const name of ['one', 'two']) world.write(`notes/${name}.md`, `Rule ${name}.`);
  for (const name of ['one', 'two', 'spare']) world.write(`skills/${name}/SKILL.md`, skillText(name));
  world.write(`${VAULT}/persona/SOUL.md`, 'Be brief.');
  world.write(`${VAULT}/persona/pirate/SOUL.md`, 'Say arr.');
  world.append('.codex/config.toml', '\n[mcp_servers.theirs]\ncommand = "true"\n');
  commitAll(world);
  return world;
}

/** The entries, each with about half of its other fields set. The project's own file names them. */
async function launchWithRandomFields(world, list, fields) {
  const isValid = (entry) => ENTRY_SCHEMAS[list].safeParse(entry).success;
  const entries = ENTRIES[list].map((bare) =>
    fields.reduce((entry, { path, values }) => {
      const fuller = withFieldValue(entry, path, values[0]);
      return valueAt(entry, path) === undefined && draw(fc.boolean()) && isValid(fuller) ? fuller : entry;
    }, bare),
  );
  const lists = { ...ENTRIES, [list]: entries };
  const named = ['instructions', 'knowledge', 'skills', 'tools'].map((one) => [one, ENTRIES[one].map(({ id }) => id)]);
  if (list !== 'projects') lists.projects = [{ ...ENTRIES.projects[0], ...Object.fromEntries(named) }];
  await world.apply(Object.fromEntries(LISTS.map((one) => [one, [...lists[one], ...SPARES[one]]])));
  return { entries, isValid, launch: await world.launch({ profile: 'main', project: 'shop' }) };
}

const differingFiles = ({ native }) => native.filter(({ change, kind }) => change !== 'same' && kind !== 'config');
const causesIn = (diff) => [...diff.changes, ...differingFiles(diff)].map(({ cause }) => cause.code);

/** The old and new value that the diff gives for a field. A map's member, or a binding, is named below that. */
function reported(diff, list, id, name) {
  const kind = list === 'projects' && { bindings: 'binding', facts: 'fact', env: 'env' }[name];
  if (kind) return diff.changes.filter(({ key }) => key.startsWith(`${kind}:`)).flatMap(({ values }) => values);
  const field = list === 'projects' ? `project.${name}` : name;
  const values = ['projects', 'profiles'].includes(list)
    ? diff.settings
    : (diff.changes.find(({ key }) => key === keyOf(list, id))?.values ?? []);
  return values.filter((value) => value.field === field || value.field.startsWith(`${field}.`));
}

function expectValue(given, value, label) {
  const isMap = typeof value === 'object' && !Array.isArray(value);
  if (!isMap) return expect(given, label).toContain(shown(value));
  for (const member of Object.values(value)) expect(given.join(), label).toContain(shown(member));
}

test.each(LISTS)('a change to any field of an entry in %s', async (list) => {
  const world = await worldWithFiles();
  const fields = fieldsOfList(list);
  const { entries, isValid, launch } = await launchWithRandomFields(world, list, fields);
  const compare = () => world.get(`/v1/diff?a=launch:${launch.id}&b=now`);
  const untouched = await compare();
  expect([...untouched.settings, ...causesIn(untouched)]).toEqual([]);

  for (const { path, name, values } of fields) {
    // A Profile without a harness has the default one.
    const inForce = (value) => (name === 'harness' ? (value ?? 'claude') : value);
    const edits = entries
      .flatMap((entry) =>
        [...values, undefined].map((value) => ({
          entry,
          value,
          old: valueAt(entry, path),
          edited: withFieldValue(entry, path, value),
        })),
      )
      .filter(({ old, value, edited }) => shown(inForce(old)) !== shown(inForce(value)) && isValid(edited));
    expect(edits.length, `${list} ${name} needs values in VALUES`).toBeGreaterThan(0);
    const sampled = (VALUES[`${list} ${name}`] ?? VALUES[name]) ? edits : [pick(edits)];
    for (const { entry, value, old, edited } of sampled) {
      const label = `${keyOf(list, entry.id)} ${name}: ${shown(old)} → ${shown(value)}`;
      await world.apply({ [list]: [edited] });
      const diff = await compare();
      const given = reported(diff, list, entry.id, name);
      expect(given.length, label).toBeGreaterThan(0);
      const [before, after] = [old, value].map(inForce);
      if (list !== 'projects' || before)
        expectValue(
          given.map(({ a }) => a),
          before,
          label,
        );
      if (list !== 'projects' || after)
        expectValue(
          given.map(({ b }) => b),
          after,
          label,
        );
      const cause = list !== 'profiles' ? 'catalog' : 'profile';
      for (const setting of diff.settings) expect(setting.cause, label).toBe(cause);
      for (const code of causesIn(diff)) expect(code, label).toBe(name === 'harness' ? 'harness' : cause);
      await world.apply({ [list]: [entry] });
    }
  }
});

test("a change to a catalog file, a file that an entry names, or one of the harness's own", async () => {
  const world = await worldWithFiles();
  const catalogFile = (lists) => JSON.stringify({ version: 1, ...lists });
  const files = [
    ['notes/one.md', (text) => text, 'instruction:file'],
    ['skills/one/SKILL.md', (text) => skillText('one', text), 'skill:main'],
    ['projects/shop/package.json', (text) => JSON.stringify({ scripts: { test: text } }), 'fact:test'],
    [`${VAULT}/persona/SOUL.md`, (text) => text, 'instruction:persona/soul'],
    ['projects/shop/CLAUDE.md', (text) => text],
    ['projects/shop/.claude/rules/one.md', (text) => text],
    ['.claude/CLAUDE.md', (text) => text],
    ['.claude/skills/own/SKILL.md', (text) => skillText('own', text)],
    ['.claude/agents/own.md', (text) => skillText('own', text)],
    ['.claude.json', (command) => JSON.stringify({ mcpServers: { own: { command } } })],
    [
      '.claude/settings.json',
      (command) => JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } }),
    ],
    [
      '.config/bindery/catalog.yaml',
      (text) => catalogFile({ instructions: [{ id: 'mine', text, global: true }] }),
      'instruction:mine',
      'catalog',
    ],
    [
      'projects/shop/.bindery.yaml',
      (text) => catalogFile({ project: { facts: { lint: text } } }),
      'fact:lint',
      'catalog',
    ],
    // Of what the agent reads only when it needs it, the size and a hash are kept.
    ['kb/oom.md', (text) => text, 'knowledge:file', 'file', 'unseen'],
    ['skills/spare/SKILL.md', (text) => skillText('spare', 'Spare.', text), 'skill:spare', 'file', 'unseen'],
    ['projects/shop/src/CLAUDE.md', (text) => text, undefined, 'file', 'unseen'],
  ].map(([name, textOf, key, cause = 'file', unseen]) => ({ name, textOf, key, cause, unseen, old: word() }));
  for (const { name, textOf, old } of files) world.write(name, textOf(old));
  await launchWithRandomFields(world, 'profiles', []);
  await world.patch('projects/shop', { facts: { test: { task: 'package.json#test' } }, skills: ['main', 'spare'] });
  const compare = (a, b) => world.get(`/v1/diff?a=${a}&b=${b}`);
  const launch = `launch:${(await world.launch({ profile: 'main', project: 'shop' })).id}`;

  for (const { name, textOf, key, cause, unseen, old } of files) {
    const rowOf = (diff) => {
      expect(causesIn(diff).length, name).toBeGreaterThan(0);
      if (name !== 'projects/shop/CLAUDE.md') expect(causesIn(diff), name).toEqual([cause]);
      expect(new Set(causesIn(diff)), name).toEqual(new Set([cause]));
      return key
        ? diff.changes.find((one) => one.key === key)
        : diff.native.find(({ path, kind }) => path === world.path(name) && kind !== 'config');
    };
    const fresh = `${word()}s`;
    const sizeOf = (text) => `${textOf(text).length} bytes`;
    const [before, after] = [old, fresh].map((text) => expect.stringContaining(unseen ? sizeOf(text) : text));
    const kept = readFileSync(world.path(name));
    world.write(name, textOf(fresh));
    expect(rowOf(await compare(launch, 'now')), name).toMatchObject({
      change: 'changed',
      values: [{ a: before, b: after }],
    });
    rmSync(world.path(name));
    expect(rowOf(await compare(launch, 'now')).change, name).toBe('removed');
    expect(rowOf(await compare('now', launch)).change, name).toBe('added');
    world.write(name, kept);
  }
});

test('a change of harness', async () => {
  const world = await worldWithFiles();
  await launchWithRandomFields(world, 'tools', fieldsOfList('tools'));
  await world.patch('profiles/main', { mcp: true, model: 'large', harness: 'claude' });
  await world.patch('instructions/file', { path: 'project:AGENTS.md' });
  const ids = HARNESSES.map(({ id }) => id);
  for (const a of ids)
    for (const b of ids.filter((id) => id !== a)) {
      const diff = await world.get(`/v1/diff?a=main@${a}&b=main@${b}&project=shop`);
      expect(diff.settings[0]).toEqual({ field: 'harness', a, b, cause: 'harness' });
      const causes = [...causesIn(diff), ...diff.settings.map(({ cause }) => cause)];
      expect(new Set(causes), `${a} → ${b}`).toEqual(new Set(['harness']));
    }
});
