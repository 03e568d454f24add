import { expect, test } from 'vitest';
import { codesOf, createWorld } from './world';

const HOME = '.config/opencode';
const explain = (world) => world.explain('harness=opencode&content=true');
const ofKind = (view, wanted) => view.native.filter(({ kind }) => kind === wanted);

test('plugins and custom tools are listed as not counted', async () => {
  const world = await createWorld();
  world.write(`${HOME}/opencode.json`, { $schema: 'x', plugin: ['@team/notify@1.2.0', ['./mine.js', {}]] });
  world.write(`${HOME}/plugins/guard.ts`, 'export {}');
  world.write(`${HOME}/tools/query.ts`, 'export {}');
  const view = await explain(world);
  const names = ['@team/notify', 'mine', 'guard', 'query'];
  expect(ofKind(view, 'plugin').map(({ name }) => name)).toEqual(names);
  expect(view.budget.uncounted).toMatchObject(
    expect.arrayContaining(names.map((name) => expect.objectContaining({ source: expect.stringContaining(name) }))),
  );
});

test('a plain probe is refused where OpenCode would run a plugin, and a full one names it first', async () => {
  const world = await createWorld();
  world.write('projects/shop/.opencode/plugins/guard.js', '');
  const preview = (full) => world.call('POST', '/v1/probe', { harness: 'opencode', dryRun: true, full });
  expect(await preview(false)).toMatchObject({ status: 409, body: { detail: expect.stringContaining('guard') } });
  expect((await preview(true)).body.sideEffects).toContainEqual(expect.stringMatching(/^It runs plugin:guard/));
});

test("an agent written for Claude Code is one diagnostic, and a variable's secret is not shown", async () => {
  const world = await createWorld();
  world.machine.env.DEPLOY_TOKEN = 'CANARY';
  world.write(`${HOME}/opencode.json`, { $schema: 'x', agent: { build: { prompt: 'Use {env:DEPLOY_TOKEN}' } } });
  world.write(`${HOME}/agents/copied.md`, '---\ndescription: Reviews\ntools: Read, Grep\n---\n');
  world.write(`${HOME}/agents/critic.md`, '---\ndescription: Finds: faults\n---\nLook.');
  const view = await explain(world);
  expect(codesOf(view).filter((code) => code !== 'native-shadowed')).toEqual(['subagent-invalid']);
  expect(ofKind(view, 'subagent')).toMatchObject([
    { name: 'copied', status: 'ignored' },
    { name: 'critic', content: '- critic: Finds: faults' },
  ]);
  expect(ofKind(view, 'style')).toMatchObject([{ name: 'build', status: 'loaded' }]);
  expect(JSON.stringify(view)).not.toContain('CANARY');
});
