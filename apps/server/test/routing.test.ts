import { expect, test } from 'vitest';
import { vaultWorld } from './vault-world';
import { itemOf } from './world';

async function routingWorld() {
  const world = await vaultWorld();
  world.write(
    'skills/changelog/SKILL.md',
    '---\nname: changelog\ndescription: Draft release notes from commits\n---\n',
  );
  const directive = (id, more) => ({ id, text: `TEXT_OF_${id}`, load: 'on-demand', global: true, ...more });
  await world.apply({
    skills: [{ id: 'changelog', path: '~/skills/changelog', global: true }],
    instructions: [
      directive('sql', { keywords: ['migration', 'foreign key', '数据库'], globs: ['*.sql'] }),
      directive('ship', { keywords: ['deploy', 'go'], tags: ['deploy'] }),
      directive('unselected', { keywords: ['migration'], global: false }),
    ],
  });
  return world;
}

test.each([
  ['Write two Migrations', ['instruction:sql']],
  ['add foreign keys, then finish the deployment', ['instruction:ship', 'instruction:sql']],
  ['we are migrating tomorrow', ['instruction:sql']],
  ['what is going on', []],
  ['请修改数据库结构', ['instruction:sql']],
  ['Fix db/001.sql.', ['instruction:sql']],
  ['draft the release notes', ['skill:changelog']],
  ['check the runbooks for troubleshooting', ['knowledge:shared-dev-kb']],
  ['a foreign algorithm is key', []],
])('"%s" triggers %j', async (text, keys) => {
  const { items } = await (await routingWorld()).get(`/v1/route?${new URLSearchParams({ text })}`);
  expect(items.filter(({ launched }) => launched).map(({ id }) => id)).toEqual(keys);
});

test('a directive is a line of the index until a prompt brings it in, with that reason, and never past an exclusion', async () => {
  const world = await routingWorld();
  expect(await world.told()).toMatch(/^- Instruction sql, when the task involves migration/m);
  expect(await world.told()).not.toContain('TEXT_OF');
  const { viewId } = await world.launch({ profile: 'coder', prompt: 'One migration' });
  const view = await world.get(`/v1/views/${viewId}`);
  expect(itemOf(view, 'instruction:sql')).toMatchObject({
    inclusion: 'always',
    reason: { code: 'triggered', message: 'the prompt mentions "migration"' },
  });
  expect(view.plan.text.match(/TEXT_OF_\w+/g)).toEqual(['TEXT_OF_sql']);
  expect(await world.told('profile=reviewer&prompt=deploy')).not.toContain('TEXT_OF');
  expect((await world.get('/v1/route?text=rollback')).items).toMatchObject([
    { kind: 'document', id: 'knowledge:shared-dev-kb/rollback.md' },
  ]);
});

test("related projects are a few lines, and a repository's file cannot learn where they are", async () => {
  const world = await vaultWorld();
  await world.apply({ projects: [{ id: 'billing', root: '~/kb' }] });
  world.write('projects/shop/.bindery.yaml', 'version: 1\nproject:\n  related: {billing: Serves invoices}');
  expect(await world.told('project=shop')).toContain('## Related projects\n- billing: Serves invoices\n');
  await world.patch('projects/shop', { related: { billing: 'Calls\nus back' } });
  expect(await world.told('project=shop')).toContain(`- billing (${world.path('kb')}): Calls us back\n`);
});
