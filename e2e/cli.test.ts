import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { processIdentityOf } from '../apps/server/src/system/process-table';
import { sseEvents } from '../apps/server/test/client';
import { createHome, storyManifest } from '../apps/server/test/home';
import { bindery, serve, withStory } from './command';
import { realHome } from './real';

describe('without a server', () => {
  test('apply starts relative paths at the file, and export gives them back', async () => {
    const home = await createHome();
    const file = home.write(
      'notes/catalog.yaml',
      'version: 1\ninstructions: [{id: c, path: conventions.md, global: true}]\n',
    );
    expect((await bindery(home, ['apply', file, '--dry-run'])).stdout).toMatch(/\+ +instruction:c\nDry run/);
    expect((await bindery(home, ['export'])).stdout).toBe('version: 1\n');
    await bindery(home, ['apply', file]);
    expect(JSON.parse((await bindery(home, ['export', '--json'])).stdout).instructions[0].path).toBe(
      '~/notes/conventions.md',
    );
  });

  test('explain is plain when piped, and shows the text on request', async () => {
    const home = await withStory(await createHome());
    const { stdout } = await bindery(home, ['explain', 'reviewer']);
    expect(stdout).toMatch(/^reviewer on Codex in shop:\s9 items and 1 native file/);
    expect(stdout).toMatch(/resource:server-b +not bound by this project/);
    expect(stdout).not.toContain('\x1b');
    expect((await bindery(home, ['explain', '--content'])).stdout).toContain('- staging is server-a');
  });

  test('a bad manifest is reported as file:line, with exit 1', async () => {
    const home = await createHome();
    home.write('projects/shop/bad.yaml', 'version: 1\nresources:\n  - id: a\n    purpse: x\n');
    const stderr = 'error: bad.yaml:4: resources[0].purpse: Unknown key "purpse".\n  fix: Did you mean "purpose"?\n';
    expect(await bindery(home, ['apply', 'bad.yaml'])).toEqual({ code: 1, stdout: '', stderr });
    expect(JSON.parse((await bindery(home, ['apply', 'gone.yaml', '--json'])).stdout).code).toBe('file-unreadable');
  });

  test('wrong usage exits 2, and open says that nothing is served', async () => {
    const home = await createHome();
    expect(await bindery(home, ['explian'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean explain?'),
    });
    expect((await bindery(home, ['serve', '--port', 'x'])).code).toBe(2);
    expect(await bindery(home, ['open'])).toMatchObject({ code: 1, stderr: expect.stringContaining('bindery serve') });
  });
});

describe('with a server', () => {
  test("the CLI's change is streamed, and both give the same explain", async () => {
    const home = await createHome();
    const server = await serve(home);
    const events = sseEvents(await server.raw('GET', '/v1/events'));
    await bindery(home, ['apply', '-'], { input: storyManifest });
    expect((await events.next()).value.type).toBe('catalog.changed');
    await events.return();
    expect(JSON.parse((await bindery(home, ['explain', '--json'])).stdout)).toEqual(
      await server.explain(`cwd=${home.shop}`),
    );
    expect((await bindery(home, ['open'])).stdout).toMatch(new RegExp(`^${server.url}/#code=`));
  });

  test('a busy port says what to do', async () => {
    const { url } = await serve(await createHome());
    const { code, stderr } = await bindery(await createHome(), ['serve', '--port', new URL(url).port]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/already in use.\n {2}fix: .*--port \d+\n$/)]);
  });

  test('after a kill, the next start closes the record and ends the harness', async () => {
    const home = await withStory(await createHome());
    const first = await serve(home);
    const { id } = await first.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'stubborn' });
    await expect.poll(async () => (await first.get(`/v1/launches/${id}`)).delivered, { timeout: 30_000 }).toBe(true);
    first.child.kill('SIGKILL');
    await once(first.child, 'exit');

    const second = await serve(home);
    expect((await second.get(`/v1/launches/${id}`)).status).toBe('lost');
    await expect.poll(() => JSON.parse(readFileSync(home.path('pids'), 'utf8')).filter(processIdentityOf)).toEqual([]);
    expect(readdirSync(`${home.stateDir}/runs`)).toEqual([]);
  });
});

test('the demo launches both real harnesses with no account, and leaves nothing behind', async () => {
  const home = await realHome();
  const demo = await serve(home, ['--demo']);
  expect(demo.output.stdout).toContain('stand-in model');
  expect((await demo.explain()).diagnostics.filter(({ severity }) => severity !== 'info')).toEqual([]);
  for (const profile of ['coder', 'reviewer'])
    expect((await demo.launch({ profile })).result).toMatch(/stand-in model, not a real one[^]*staging is server-a/);
  expect(home.requests).toEqual([]);

  demo.child.kill('SIGINT');
  expect((await demo.ended).code).toBe(0);
  expect([demo.tokenFile.split('/.local')[0], home.stateDir].filter(existsSync)).toEqual([]);
});
