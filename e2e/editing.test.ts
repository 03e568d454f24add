import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll, knownToken, snapshot } from '../apps/server/test/home';
import { createWorld } from '../apps/server/test/world';
import { bindery, mustRun, onPath } from './command';

const PROJECT_FILE = 'projects/shop/.bindery.yaml';

/** The story, with the built command in its project. `fail` returns what a command that exits with 1 said. */
async function createEditingWorld(options = {}) {
  const world = await createWorld(options);
  const run = (...args) => mustRun(world, args);
  const json = async (...args) => JSON.parse(await run(...args, '--json'));
  async function fail(...args) {
    const { code, stdout, stderr } = await bindery(world, args);
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    return stderr;
  }
  const edit = (EDITOR, ...args) =>
    bindery(world, ['edit', 'resource:server-b', ...args], { env: { EDITOR, PATH: onPath(world) } });
  const serverB = () => world.ok('GET', '/v1/resources/server-b');
  const drafts = () => readdirSync(join(world.stateDir, 'drafts'));
  return { world, run, json, fail, edit, serverB, drafts };
}

/** An editor with arguments, which works with any sed. */
const replacing = (from, to) => `sh -c 'sed "s/${from}/${to}/" "$0" > "$0.new" && mv "$0.new" "$0"'`;

test('ls and show print the entries, as text and in the HTTP shape', async () => {
  const { world, run, json, fail } = await createEditingWorld();
  expect(await run('ls', 'resource')).toMatch(
    /^resource:server-a +Staging for web projects +store\nresource:server-b .*\n$/,
  );
  expect(await json('ls')).toEqual(await world.ok('GET', '/v1/catalog'));
  expect(await run('show', 'resource:server-a')).toMatch(
    /^# .* in the store.\n# Used by project:shop \(bindings.staging\).\nid: server-a\n/,
  );
  expect(await json('show', 'project:shop')).toEqual(await world.ok('GET', '/v1/projects/shop'));
  expect(await fail('ls', 'tols')).toContain('Did you mean "tools"?');
  expect(await fail('show', 'skill:github')).toContain('Did you mean "tool:github"?');
  expect(JSON.parse((await bindery(world, ['show', 'tool:githb', '--json'])).stdout)).toMatchObject({
    code: 'tool-unknown',
    fix: 'Did you mean "tool:github"?',
  });
});

test('set, edit and rm are each one change, which undo takes back', async () => {
  const { world, run, json, edit, serverB } = await createEditingWorld();
  const before = await world.ok('GET', '/v1/export');
  expect(await run('set', 'resource:server-b', 'facts.port=9090', '--unset', 'ssh')).toMatch(
    /^Updated resource:server-b.*\n +facts.port: not set → 9090\n +ssh: "server-b" → not set\n$/,
  );
  expect(await json('set', 'instruction:style', 'text=Be brief.')).toEqual({ id: 'style', text: 'Be brief.' });
  const edited = JSON.parse((await edit(replacing('9090', '80'), '--json')).stdout);
  expect(edited).toEqual({ ...(await serverB()), facts: { cpu: 2, memory: '2 GB', port: 80 } });
  expect(await json('rm', 'resource:server-b')).toMatchObject({ deleted: ['resource:server-b'] });
  for (const command of ['rm', 'edit', 'set', 'set']) expect(await run('undo')).toContain(`(bindery ${command},`);
  expect(await world.ok('GET', '/v1/export')).toEqual(before);
});

test('set repeats no secret, even one in a word that it cannot read', async () => {
  const { world } = await createEditingWorld();
  const token = knownToken();
  for (const [code, ...words] of [
    [1, `facts.key=${token}`],
    [1, `facts.key=${token}`, '--json'],
    [2, 'facts.key', token],
    [2, `--key=${token}`],
    [2, '--unset', `facts.key=${token}`],
  ]) {
    const result = await bindery(world, ['set', 'resource:server-a', ...words]);
    expect(result.code).toBe(code);
    expect(result.stdout + result.stderr).not.toContain('ghp_');
  }
  expect(JSON.stringify(snapshot(world.stateDir))).not.toContain('ghp_');
});

test('no error repeats a secret that stands where a name belongs', async () => {
  const { world } = await createEditingWorld();
  const token = knownToken();
  const answers = [
    await bindery(world, ['ls', '--project', token]),
    await bindery(world, ['launches', token, '--json']),
    await bindery(world, ['activate', token]),
    await bindery(world, ['explain', '--via', 'shim'], { env: { BINDERY_PROFILE: token } }),
    await world.call('GET', `/v1/explain?project=${token}`),
  ];
  for (const answer of answers.map((one) => JSON.stringify(one))) {
    expect(answer).toContain('[redacted]');
    expect(answer).not.toContain('ghp_');
  }
});

test('edit takes $VISUAL before $EDITOR, and stores nothing from an editor that fails or empties the file', async () => {
  const { world, fail, edit, serverB, drafts } = await createEditingWorld();
  expect(await fail('edit', 'resource:server-b')).toContain('Neither $VISUAL nor $EDITOR');
  expect(await edit('no-such-editor')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not be started'),
  });
  expect(await edit('cp /dev/null')).toMatchObject({ code: 0, stdout: 'resource:server-b is unchanged.\n' });
  expect(drafts()).toEqual([]);
  expect((await edit('f() { echo "name: Lost" >> "$1"; false; }; f')).stderr).toContain('ended with exit code 1');
  expect(await serverB()).not.toHaveProperty('name');

  const VISUAL = world.write('my editors/add name', '#!/bin/sh\necho "name: B" >> "$1"\n', 0o755);
  await mustRun(world, ['edit', 'resource:server-b', '--discard'], { env: { VISUAL, EDITOR: 'false' } });
  expect(await serverB()).toMatchObject({ name: 'B' });
  expect(drafts()).toEqual([]);
});

test('edit keeps an invalid text in a private folder, and opens it again', async () => {
  const { edit, serverB, drafts } = await createEditingWorld();
  const { code, stderr } = await edit(replacing('^purpose: .*', 'purpse: Long work'));
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /"bindery edit resource:server-b" opens it again[^]*\.yaml:4: purpse[^]*Did you mean "purpose"/,
  );
  const [, kept] = /kept in (.*)/.exec(stderr);
  expect(readFileSync(kept, 'utf8')).toContain('purpse: Long work');
  expect(statSync(dirname(kept)).mode & 0o077).toBe(0);

  expect((await edit(replacing('purpse: .*', 'tools: [githb]'), '--json')).stdout).toMatch(/"line": 4/);
  expect((await edit(replacing('tools: .*', 'purpose: Long work'))).code).toBe(0);
  expect(await serverB()).toMatchObject({ purpose: 'Long work' });
  expect(drafts()).toEqual([]);
});

test('edit says that a kept text holds a secret, and --discard deletes it even without an editor', async () => {
  const { world, edit, fail } = await createEditingWorld();
  for (const editor of [replacing('^purpose: .*', `purpose: ${knownToken()}`), 'false']) {
    const { stderr } = await edit(editor);
    expect(stderr).toMatch(/seems to hold a secret\. It stays on disk .* "bindery edit resource:server-b --discard"/);
    expect(stderr).not.toContain('ghp_');
  }
  expect(await fail('edit', 'resource:server-b', '--discard')).toContain('Deleted the text');
  expect(JSON.stringify(snapshot(world.stateDir))).not.toContain('ghp_');
});

test('edit keeps a change made meanwhile, and stops where both changed one field', async () => {
  const { edit, serverB } = await createEditingWorld();
  await edit(`bindery set resource:server-b name=Theirs; ${replacing('2 GB', '4 GB')}`);
  expect(await serverB()).toMatchObject({ name: 'Theirs', facts: { memory: '4 GB' } });

  const clash = await edit(`bindery set resource:server-b facts.cpu=9; ${replacing('cpu: 2', 'cpu: 3')}`);
  expect(clash).toMatchObject({ code: 1, stderr: expect.stringContaining('facts.cpu: This was set to 9 while') });
  expect((await serverB()).facts.cpu).toBe(9);
  await edit(replacing('cpu: 3', 'cpu: 12'));
  expect((await serverB()).facts.cpu).toBe(12);

  const removed = await edit(`bindery rm resource:server-b; ${replacing('Theirs', 'Mine')}`);
  expect(removed).toMatchObject({ code: 1, stderr: expect.stringContaining('was removed while you edited it') });
});

test('rm names what still refers to the entry', async () => {
  const { world, run, fail } = await createEditingWorld();
  await world.patch('profiles/coder', { include: ['tool:docs'] });
  await world.patch('profiles/reviewer', { exclude: ['resource:server-b'] });
  world.write(PROJECT_FILE, 'version: 1\nproject:\n  bindings: { gateway: server-b }\n');
  const refusal = await fail('rm', 'tool:docs');
  expect(refusal).toContain('project:shop (tools)');
  expect(refusal).toContain('profile:coder (include)');
  const steps = [...refusal.matchAll(/bindery (set [^;\n]+)/g)];
  expect(steps).toHaveLength(2);
  for (const [, step] of steps) await run(...step.split(' '));
  expect(await run('rm', 'tool:docs')).toMatch(/^Removed tool:docs.*\n$/);
  expect(await run('rm', 'resource:server-b')).toMatch(
    /still named by profile:reviewer \(exclude\).\n.*bindings.gateway, in ~\/projects\/shop\/.bindery.yaml:3/,
  );
});

test('an entry of a live file is shown, and a change to it says where it lives', async () => {
  const { world, run, fail } = await createEditingWorld();
  world.write(
    PROJECT_FILE,
    '# Ours\nversion: 1\nproject: { facts: { lint: ruff } }\ninstructions:\n  - { id: team, text: Hi }\n',
  );
  world.write('.config/bindery/catalog.yaml', '# Mine\nversion: 1\nresources:\n  - id: nas\n    purpose: Files\n');
  const before = snapshot(world.home);
  expect(await run('ls')).toMatch(/instruction:team +Hi +~\/projects\/shop\/.bindery.yaml:5\n/);
  expect(await run('show', 'resource:nas')).toContain('is in ~/.config/bindery/catalog.yaml:4.');
  expect(await fail('set', 'resource:nas', 'purpose=Backups')).toContain('~/.config/bindery/catalog.yaml:5,');
  expect(await fail('edit', 'resource:nas')).toContain('~/.config/bindery/catalog.yaml:4,');
  expect(await fail('rm', 'instruction:team')).toContain('~/projects/shop/.bindery.yaml:5,');
  expect(await fail('set', 'project:shop', '--unset', 'facts.lint')).toContain('~/projects/shop/.bindery.yaml:3,');
  expect(snapshot(world.home)).toEqual(before);

  world.write(PROJECT_FILE, 'version: 1\ninstructions: [');
  expect(await fail('show', 'instruction:team')).toMatch(/^bindery: .*\.bindery\.yaml/);
});

test('init previews, writes a file that works at once, and is undone only while the file is as it wrote it', async () => {
  const { world, run, json, fail } = await createEditingWorld({ story: false });
  const path = world.path(PROJECT_FILE);
  world.write('projects/shop/package.json', { scripts: { test: 'vitest' } });
  commitAll(world);
  const preview = await json('init');
  expect(preview).toMatchObject({ dryRun: true, path, text: expect.stringMatching(/^# [^]*package.json#test/) });
  expect(existsSync(path)).toBe(false);

  expect(await run('init', '--yes')).toMatch(/^Wrote ~\/projects\/shop\/.bindery.yaml/);
  expect(readFileSync(path, 'utf8')).toBe(preview.text);
  const { items, diagnostics } = await json('explain');
  expect(items.map(({ key }) => key)).toEqual(expect.arrayContaining(['fact:test', 'knowledge:shop-docs']));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);

  expect(await run('undo')).toContain('which created the file ~/projects/shop/.bindery.yaml');
  expect(existsSync(path)).toBe(false);
  await run('undo', '2');
  world.append(PROJECT_FILE, '# Mine\n');
  expect(await fail('undo')).toContain('is no longer what init wrote');
  expect(await fail('init', '--yes')).toContain('never overwrites');
  expect(readFileSync(path, 'utf8')).toBe(`${preview.text}# Mine\n`);

  rmSync(path);
  symlinkSync(world.path('missing.yaml'), path);
  expect(await fail('init', '--yes')).toContain('never overwrites');
});

test('init leaves out what would need an approval, and agrees with an earlier import', async () => {
  const { world, run, json } = await createEditingWorld({ story: false });
  commitAll(world);
  await run('import', '--yes');
  world.write('projects/shop/Makefile', 'lint:\n\truff\n');
  const { text, leftOut } = await json('init', '--yes');
  expect(text).not.toContain('Makefile');
  expect(leftOut).toContainEqual(expect.stringMatching(/^The task lint would need an approval.*git add/));
  expect((await json('explain')).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});
