import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOut, predict } from './layout';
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

test('a plain probe is not planned where OpenCode would run a plugin', () => {
  const layout = { harness: 'opencode', cwd: 'repo', files: { 'repo/.opencode/plugins/guard.js': '' } };
  const root = layOut(layout);
  const plan = (full) => predict(root, layout).probeInto('/run', 'http://127.0.0.1:1', 'hi', full);
  try {
    expect(() => plan(false)).toThrow(/running guard .*--full/);
    expect(plan(true).plan.args).toContain('run');
  } finally {
    rmSync(root, { recursive: true });
  }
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
