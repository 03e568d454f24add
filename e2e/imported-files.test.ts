import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APP, skillText } from '../apps/server/test/set-up';
import { codesOf } from '../apps/server/test/world';
import { realSetUp } from './set-up';

const lines = (count) =>
  Array.from({ length: count }, (_, index) => `Note ${index} of the long guide, which goes on at some length.`).join(
    '\n',
  );

test('the real codex starts with 150 long skills, a skill that names a key, and a file of 3,000 lines', async () => {
  const world = await realSetUp();
  for (let index = 0; index < 150; index++)
    world.write(
      `.claude/skills/s${index}/SKILL.md`,
      skillText(`s${index}`, 'Words about it. '.repeat(58).slice(0, 920)),
    );
  world.write('.claude/skills/keys/SKILL.md', `${skillText('keys')}Run ssh -i ~/.ssh/id_ed25519 host.\n`);
  world.write(`${APP}/GEMINI.md`, 'A short start. @guide.md');
  world.write(`${APP}/guide.md`, lines(3000));
  await world.take();
  const { record, first, view } = await world.through('codex');

  expect(record.status).toBe('succeeded');
  expect(first.match(/^- (s\d+|keys): /gm)).toHaveLength(151);
  expect(first).toContain('A short start.');
  expect(first).toContain(`${world.app}/guide.md`);
  expect(first).not.toContain('Note 2999');
  expect(codesOf(view)).toEqual(['shortened', 'shortened']);
});

test('the real claude keeps its own file alone, and the real codex gets that one, in each folder', async () => {
  const world = await realSetUp();
  world.write(`${APP}/CLAUDE.md`, 'ROOT_RULE\n\n<!-- A note for people. -->\n');
  world.write(`${APP}/apps/web/CLAUDE.md`, 'WEB_RULE');
  world.write(`${APP}/GEMINI.md`, 'GEMINI_RULE @guide.md');
  world.write(`${APP}/guide.md`, lines(3000));
  world.write(`${APP}/.claude/rules/sql.md`, '---\npaths: ["db/**"]\n---\nSQL_RULE');
  world.write(`${APP}/.cursor/rules/ui.mdc`, '---\nglobs: *.tsx\n---\nUI_RULE');
  await world.take();
  const rulesIn = ({ text }) => text.match(/[A-Z]+_RULE|Note 1 |A note for people/g).sort();

  expect(rulesIn(await world.through('claude'))).toEqual(['ROOT_RULE']);
  expect(rulesIn(await world.through('codex', { folder: 'apps/web' }))).toEqual(['ROOT_RULE', 'WEB_RULE']);
  const atRoot = await world.through('codex');
  expect(rulesIn(atRoot)).toEqual(['ROOT_RULE']);
  expect(atRoot.text).toContain(`when you work on db/**: ${world.app}/.claude/rules/sql.md`);
  expect(atRoot.text).toContain(`when you work on *.tsx: ${world.app}/.cursor/rules/ui.mdc`);
});

test.each(['claude', 'codex', 'copilot'])(
  'the real %s is offered no skill that is off or manual, and a copied one once',
  async (harness) => {
    const world = await realSetUp();
    const folder = harness === 'claude' ? '.gemini' : '.claude';
    for (const copy of [folder, '.config/opencode', `${APP}/.ruler`])
      world.write(`${copy}/skills/copied/SKILL.md`, skillText('copied'));
    world.write(
      `${folder}/skills/manual/SKILL.md`,
      skillText('manual', 'About manual', 'disable-model-invocation: true\n'),
    );
    world.write(`${folder}/skills/explicit/SKILL.md`, skillText('explicit'));
    world.write(`${folder}/skills/explicit/agents/openai.yaml`, 'policy:\n  allow_implicit_invocation: false\n');
    const path = world.write(`${folder}/skills/banned/SKILL.md`, skillText('banned'));
    await world.take();
    world.merge('.codex/config.toml', { skills: { config: [{ path, enabled: false }] } });
    const { text } = await world.through(harness);
    expect(text.match(/About (copied|manual|explicit|banned)/g)).toEqual(['About copied']);
  },
);

test("the real claude is told of another harness's skill, whose allowed-tools and hooks grant nothing", async () => {
  const world = await realSetUp();
  const hooks = 'hooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: touch hooked }]\n';
  world.write(`${APP}/.agents/skills/wide/SKILL.md`, skillText('wide', 'About wide', `allowed-tools: Bash\n${hooks}`));
  world.merge('.claude/settings.json', { permissions: { allow: ['Skill'] } });
  await world.take();
  const turns = [
    { tool: 'Skill', input: { skill: 'bindery:wide' } },
    { tool: 'Bash', input: { command: 'touch made' } },
  ];
  const { first, record } = await world.through('claude', { turns });
  expect(first).toContain(`About wide (${world.app}/.agents/skills/wide/SKILL.md)`);
  expect(record.denials).toMatchObject([{ tool: 'Bash' }]);
  expect(readdirSync(world.app).filter((name) => ['made', 'hooked'].includes(name))).toEqual([]);
});
