import { expect, test } from 'vitest';
import { mustRun } from '../../../e2e/command';
import { vaultWorld } from './vault-world';
import { codesOf } from './world';

const IDENTITY =
  'VOICE\n\n## For Codex and OpenCode\nVOICE_TERSE\n### Detail\nVOICE_MORE\n\n## Claude Code\nVOICE_WARM\n\n## Always\nVOICE_END\n';
const marks = async (world, query) => (await world.told(query)).match(/\b(SOUL|VOICE|USER)\w*/g);

test('is projected in order, with the variations for each harness', async () => {
  const world = await vaultWorld();
  world.put('persona/USER.md', '\uFEFF---\r\ntags: me\r\n---\r\nUSER\r\n');
  world.put('persona/IDENTITY.md', IDENTITY);
  world.put('persona/SOUL.md', 'SOUL');
  expect(await marks(world, 'harness=claude')).toEqual(['SOUL', 'VOICE', 'VOICE_WARM', 'VOICE_END', 'USER']);
  expect(await marks(world, 'harness=codex')).toEqual([
    'SOUL',
    'VOICE',
    'VOICE_TERSE',
    'VOICE_MORE',
    'VOICE_END',
    'USER',
  ]);
  world.put('persona/IDENTITY.md', `${IDENTITY}PASSWORD=CANARY-93hd8s`);
  expect((await world.explain()).diagnostics[0]).toMatchObject({ code: 'secret-found', location: { line: 13 } });
});

test.each([
  [{ persona: 'critic' }, ['SOUL_CRITIC', 'USER'], []],
  [{ persona: 'openclaw' }, ['SOUL_CLAW'], []],
  [{ persona: '~/.openclaw/workspace' }, ['SOUL_CLAW'], []],
  [{ persona: 'none' }, null, []],
  [{ exclude: ['instruction:persona/user'] }, ['SOUL'], []],
  [{ persona: 'crtic' }, ['SOUL', 'USER'], ['path-missing']],
])('a Profile with %j gets %j', async (settings, expected, codes) => {
  const world = await vaultWorld();
  for (const [name, text] of Object.entries({ 'SOUL.md': 'SOUL', 'USER.md': 'USER', 'critic/SOUL.md': 'SOUL_CRITIC' }))
    world.put(`persona/${name}`, text);
  world.write('.openclaw/workspace/SOUL.md', 'SOUL_CLAW');
  await world.patch('profiles/reviewer', settings);
  expect([await marks(world, 'profile=reviewer'), codesOf(await world.explain('profile=reviewer'))]).toEqual([
    expected,
    codes,
  ]);
});

test('an edit adds, or replaces the version that was read, and never touches a file outside the vault', async () => {
  const world = await vaultWorld();
  const write = (body) => world.call('POST', '/v1/persona', { part: 'soul', ...body });
  const { hash } = (await write({ text: 'One.' })).body;
  const added = (await write({ text: 'Two.' })).body;
  expect([added.text, (await write({ text: 'Lost.', hash })).status]).toEqual(['One.\n\nTwo.\n', 412]);
  expect((await write({ text: 'Three.', hash: added.hash })).body.text).toBe('Three.\n');
  world.put('persona/IDENTITY.md', '## For Codex\nTerse.');
  expect((await write({ part: 'identity', text: 'Polite.' })).body.text).toBe('Polite.\n\n## For Codex\nTerse.\n');
  await world.patch('profiles/coder', { persona: 'openclaw' });
  expect((await write({ text: 'x' })).body.code).toBe('read-only');
});

test('a named persona that lacks a file gets its own, and the shared one stays as it is', async () => {
  const world = await vaultWorld();
  world.put('persona/SOUL.md', 'Be kind.\n');
  world.put('persona/USER.md', 'New to Rust.\n');
  await world.apply({ profiles: [{ id: 'captain', extends: 'coder', persona: 'pirate' }] });
  const soulOf = async (profile) => (await world.get(`/v1/persona?profile=${profile}`)).items[0];
  const [shared, { hash, writesTo, sharedWith }] = [await soulOf('coder'), await soulOf('captain')];
  expect([shared.sharedWith, sharedWith]).toEqual([expect.arrayContaining(['captain', 'reviewer']), []]);

  const edit = { profile: 'captain', part: 'soul', text: 'Say arr.', hash };
  expect((await world.call('POST', '/v1/persona', { ...edit, writesTo: shared.writesTo })).status).toBe(412);
  await world.ok('POST', '/v1/persona', { ...edit, writesTo });
  expect(await mustRun(world, ['persona', 'add', 'user', 'Sails.', '--profile', 'captain'])).toMatch(
    /persona\/pirate\/USER.md[^]*copy of ~.*persona\/USER.md, which is unchanged/,
  );
  const words = async (profile) => (await world.told(`profile=${profile}`)).match(/Be kind|Say arr|New to Rust|Sails/g);
  expect([await words('captain'), await words('coder')]).toEqual([
    ['Say arr', 'New to Rust', 'Sails'],
    ['Be kind', 'New to Rust'],
  ]);
});
