// How the rest of Bindery treats a Profile's switchOff. The engine's test of this name has the View itself.
import { expect, test } from 'vitest';
import { SESSION_HOOK_SCRIPT } from '../../../packages/engine/src/harnesses/session-hook';
import { describeBaseFingerprintChanges, fingerprintOfView } from '../src/features/bases/fingerprint';
import { formatExplanation } from '../src/core/text/explain-text';
import { createWorld } from './world';

async function worldWithLean() {
  const world = await createWorld();
  const path = world.write('.claude/skills/ship/SKILL.md', '---\nname: ship\ndescription: Ships a release.\n---\n');
  await world.apply({
    skills: [{ id: 'ship', path, global: true }],
    profiles: [{ id: 'lean', extends: 'coder', switchOff: { skills: ['ship'] } }],
  });
  return world;
}

test('the diff names switchOff as the cause', async () => {
  const world = await worldWithLean();
  const { settings, native, summary } = await world.get('/v1/diff?a=coder&b=lean');
  expect(settings).toEqual([{ field: 'switchOff.skills', a: null, b: '["ship"]', cause: 'profile' }]);
  const changed = native.filter(({ change }) => change !== 'same');
  expect(changed).toMatchObject([
    { change: 'removed', cause: { code: 'profile', message: expect.stringContaining('switchOff') } },
  ]);
  expect(summary.tokens).toBe(-changed[0].b.saved);
});

test('a hook cannot carry it, and explain says so', async () => {
  const world = await worldWithLean();
  const hooked = await world.explain('profile=lean&via=hook');
  expect(hooked.native).toContainEqual(expect.objectContaining({ name: 'ship', status: 'loaded' }));
  const hooks = [{ type: 'command', command: `${world.stateDir}/${SESSION_HOOK_SCRIPT} claude` }];
  world.write('.claude/settings.json', { hooks: { SessionStart: [{ hooks }] } });
  const { diagnostics } = await world.explain('profile=lean');
  expect(diagnostics.find(({ code }) => code === 'hook-text-only').message).toContain("the Profile's switchOff");
});

test("a base's fingerprint changes with it", async () => {
  const world = await worldWithLean();
  const [full, lean] = [await world.explain('profile=coder'), await world.explain('profile=lean')];
  expect(
    describeBaseFingerprintChanges(fingerprintOfView(full, world.home), fingerprintOfView(lean, world.home)),
  ).toEqual(['~/.claude/skills/ship/SKILL.md is gone']);
});

test('the text of explain shows it as off, with the saving', async () => {
  const world = await worldWithLean();
  const text = formatExplanation(await world.explain('profile=lean'), { home: world.home });
  expect(text).toMatch(/Switched off by the Profile\n {2}skill ship +off +saves \d+ tokens/);
});
