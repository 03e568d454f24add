// What the words of "bindery set" mean. e2e/editing.test.ts runs the commands themselves.
import { expect, onTestFinished, test } from 'vitest';
import { closeApp, openApp } from '../src/core/app';
import { parseFieldAssignment } from '../src/core/catalog/editing/assignments';
import { setEntryFields } from '../src/core/catalog/editing/set';
import { FEATURE_HOOKS } from '../src/features';
import { knownToken, snapshot } from './home';
import { createWorld } from './world';

/** `set` takes the words after the key, with "!FIELD" for --unset, and `refusal` gives the faults of one that fails. */
async function createSetter() {
  const world = await createWorld();
  const app = { ...openApp({ ...world.machine, cwd: world.shop }, FEATURE_HOOKS), caller: { door: 'cli', via: 'set' } };
  onTestFinished(() => closeApp(app));
  const read = (word) => (word[0] === '!' ? { field: word.slice(1), operator: 'unset' } : parseFieldAssignment(word));
  const set = (key, ...words) => setEntryFields(app, { cwd: world.shop }, key, words.map(read)).entry;
  function refusal(key, ...words) {
    try {
      return `Stored ${JSON.stringify(set(key, ...words))}`;
    } catch (error) {
      return error.faults.map(({ code, field, message, fix }) => [code, field, message, fix].join(' ')).join('\n');
    }
  }
  const warningsOf = (key, ...words) =>
    setEntryFields(app, { cwd: world.shop }, key, words.map(read)).warnings.map(({ message }) => message);
  return { world, set, refusal, warningsOf };
}

test('a list within a table that is not there yet can be added to', async () => {
  const { set } = await createSetter();
  set('profile:lean', 'switchOff.skills+=a', 'switchOff.skills+=kit:b', 'switchOff.plugins+=kit@market');
  expect(set('profile:lean', 'switchOff.skills-=a').switchOff).toEqual({ skills: ['kit:b'], plugins: ['kit@market'] });
});

test('a path that does not exist is stored with a warning', async () => {
  const { world, warningsOf } = await createSetter();
  world.write('notes/a.md', 'A');
  expect(warningsOf('knowledge:new', 'path=~/nots')).toEqual(['~/nots does not exist.']);
  expect((await world.get('/v1/knowledge/new')).path).toBe('~/nots');
  expect(warningsOf('knowledge:new', 'path=~/notes')).toEqual([]);
  expect(warningsOf('skill:new', 'path=~/notes')).toEqual(['~/notes/SKILL.md does not exist.']);
  expect(warningsOf('tool:new', 'mcp.command=~/bin/gone', 'mcp.cwd=~/${FOLDER}')).toEqual([
    '~/bin/gone does not exist.',
  ]);
  expect(warningsOf('instruction:new', 'path=project:elsewhere.md')).toEqual([]);
});

test('a value gets the type that its field wants', async () => {
  const { set } = await createSetter();
  const facts = ['port=9090', 'up=true', 'python=3.10', 'zip=007', 'pin="42"', 'query=a=b, c', 'glob={a,b}'];
  expect(set('resource:new', 'name=123', 'staleAfterDays=7', ...facts.map((fact) => `facts.${fact}`))).toEqual({
    id: 'new',
    name: '123',
    staleAfterDays: 7,
    facts: { port: 9090, up: true, python: '3.10', zip: '007', pin: '42', query: 'a=b, c', glob: '{a,b}' },
  });
  expect(set('tool:new', 'mcp.command=npx', 'mcp.args=[-p, 80]', 'mcp.env.PORT=80', 'global=true')).toEqual({
    id: 'new',
    mcp: { command: 'npx', args: ['-p', '80'], env: { PORT: '80' } },
    global: true,
  });
  expect(set('profile:coder', 'model=4', 'native.claude.days=4', 'native.claude.env.DAYS=4')).toMatchObject({
    model: '4',
    native: { claude: { days: 4, env: { DAYS: '4' } } },
  });
  expect(set('instruction:new', 'path=notes.md').path).toBe('~/projects/shop/notes.md');
});

test('other fields are kept, also of a map that is given whole or in its short form', async () => {
  const { set } = await createSetter();
  expect(set('resource:server-a', 'facts={disk: ssd}', '!facts.cpu')).toMatchObject({ ssh: 'server-a' });
  expect(set('resource:server-a', 'facts.os=linux').facts).toEqual({ memory: '2 GB', disk: 'ssd', os: 'linux' });
  expect(set('project:shop', 'bindings.staging.note=Slow', 'bindings.staging=server-b').bindings).toEqual({
    staging: { resource: 'server-b', note: 'Slow' },
  });
  expect(set('project:shop', '!bindings.staging.note').bindings).toEqual({ staging: 'server-b' });
});

test('+= and -= change a list', async () => {
  const { set, refusal } = await createSetter();
  expect(set('resource:server-a', 'tags+=a,b', 'tags+=b', 'tags+=c', 'tags-=a').tags).toEqual(['b', 'c']);
  expect(set('resource:server-a', 'tags-=b,c')).not.toHaveProperty('tags');
  expect(set('tool:docs', 'mcp.args+=-e', 'mcp.args+=a,b', 'mcp.args+=-e').mcp.args).toEqual([
    'docs',
    '-e',
    'a,b',
    '-e',
  ]);
  expect(set('profile:coder', 'native.claude.permissions.allow+=Bash(a,b)').native).toEqual({
    claude: { permissions: { allow: ['Bash(a,b)'] } },
  });
  expect(refusal('resource:server-a', 'purpose+=more')).toContain('This is not a list');
});

test('a name may hold dots', async () => {
  const { set } = await createSetter();
  expect(set('resource:db.example.test', 'facts.node.version=20')).toEqual({
    id: 'db.example.test',
    facts: { 'node.version': 20 },
  });
  expect(set('resource:db.example.test', '!facts.node.version').facts ?? {}).toEqual({});
  expect(set('project:shop', 'bindings.db.main=server-b', 'bindings.db.main.note=Slow').bindings['db.main']).toEqual({
    resource: 'server-b',
    note: 'Slow',
  });
  expect(set('project:shop', 'facts."ci.task"=nightly').facts['ci.task']).toBe('nightly');
  expect(set('profile:reviewer', 'native.codex.models."gpt-5.1".on=true').native).toEqual({
    codex: { models: { 'gpt-5.1': { on: true } } },
  });
});

test('an unknown kind, key, field or member gets the nearest match, and nothing is stored', async () => {
  const { world, refusal } = await createSetter();
  for (const [key, word, meant] of [
    ['resorce:server-a', 'name=A', 'resource'],
    ['server-a', 'name=A', 'resource:server-a'],
    ['resource:servr-a', '!ssh', 'resource:server-a'],
    ['tool:githb', 'global=true', 'tool:github'],
    ['resource:server-a', 'purpse=A', 'purpose'],
    ['resource:server-a', '!facts.memry', 'facts.memory'],
    ['tool:docs', 'command=npx', 'mcp.command'],
    ['tool:docs', 'mcp.comand=npx', 'mcp.command'],
    ['project:shop', 'bindings.staging.nte=A', 'bindings.staging.note'],
    ['project:shop', 'tools+=githb', 'github'],
    ['project:shop', 'tools-=githb', 'github'],
  ])
    expect(refusal(key, word)).toContain(`id you mean "${meant}"?`);
  expect(refusal('resource:server-a', 'facts.__proto__=1')).toContain('field-invalid');
  expect(refusal('resource:server-a', 'name=A', 'id=other')).toContain('To rename');
  expect((await world.ok('GET', '/v1/history')).items).toHaveLength(1);
});

test('a secret is refused wherever it is typed, and is neither repeated nor stored', async () => {
  const { world, refusal } = await createSetter();
  const token = knownToken();
  const fields = ['facts.x', 'tags+', 'tags-', 'tools+', 'staleAfterDays', 'lastVerified', 'id', 'credential', 'nope'];
  for (const [key, word] of [
    ...fields.map((field) => ['resource:server-a', `${field}=${token}`]),
    ['resource:server-a', `facts.${token}=1`],
    ['resource:server-a', `facts={${token}: 1}`],
    ['resource:server-a', `credential={${token}: 1}`],
    ['resource:server-a', `!${token}`],
    ['resource:server-a', 'endpoint=https://me:hunter2hunter2@example.test'],
    ['tool:docs', 'mcp.env.API_KEY=hunter2hunter2'],
    ['profile:coder', `harness=${token}`],
    [`resource:${token}`, 'name=A'],
    ['facts.password=hunter2hunter2', 'name=A'],
  ])
    expect(refusal(key, word)).not.toMatch(/^Stored|ghp_|hunter2/);
  expect(refusal('resource:server-a', `facts.x=${token}`)).toMatch(/^secret-found facts\.x/);
  expect(JSON.stringify(snapshot(world.stateDir))).not.toMatch(/ghp_|hunter2/);
});
