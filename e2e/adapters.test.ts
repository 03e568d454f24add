import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { itemOf } from '../apps/server/test/world';
import { AGENTS, launchOnWire, realWorld, textOf } from './real';

const [CODER] = AGENTS;
const SKILL = '---\nname: ship\ndescription: Ship a release to staging\n---\nSKILL_BODY, and see steps.md.\n';

describe.each(AGENTS)('the real $harness', (agent) => {
  const { profile, harness } = agent;

  test('gets text as it was typed', async () => {
    const world = await realWorld();
    world.write('projects/outside.txt', 'OUTSIDE_TEXT');
    world.write('projects/shop/.env', 'DOTENV_TEXT');
    const purpose = 'see {file:../outside.txt} @.env $(id) """ \'\'\' \\n \\u0041 ${HOME} \x7f 部署 🚀 <|endoftext|>';
    await world.patch('resources/server-a', { purpose });
    const { first } = await launchOnWire(world, { profile, prompt: '--help\nreview "this"' });

    expect(first).toContain(purpose);
    expect(first).toContain('--help\nreview "this"');
    expect(first).not.toMatch(/OUTSIDE_TEXT|DOTENV_TEXT/);
  });

  test("takes the Profile's model and the project's variables", async () => {
    const world = await realWorld({ env: { SOURCE_REGION: 'eu-west' } });
    world.write('.claude/settings.json', {
      env: { STAGE: 'from-user-settings' },
      permissions: { allow: ['Bash(printenv:*)'] },
    });
    const model = harness === 'claude' ? 'claude-sonnet-4-5' : 'gpt-6.3-astra';
    await world.patch(`profiles/${profile}`, { model });
    await world.patch('projects/shop', { env: { STAGE: 'stage-blue', REGION: 'in-${SOURCE_REGION}' } });
    const { last } = await launchOnWire(world, { profile }, [agent.shell('printenv STAGE REGION')]);

    expect(JSON.parse(world.requests[0]).model).toBe(model);
    expect(last).toMatch(/stage-blue(\n|\\n)in-eu-west/);
  });

  test('can read on-demand text and a skill, which are not sent', async () => {
    const world = await realWorld();
    world.write('skills/ship/SKILL.md', SKILL);
    world.write('skills/ship/steps.md', 'SKILL_STEPS');
    await world.apply({ skills: [{ id: 'ship', path: '~/skills/ship', global: true }] });
    await world.patch('instructions/server-a-limits', { load: 'on-demand', keywords: ['memory'] });
    const readPointer = (request) => agent.read(/involves memory: (\S+)/.exec(textOf(request))[1]);
    const turns = [
      readPointer,
      agent.read(world.path('skills/ship/SKILL.md')),
      agent.read(world.path('skills/ship/steps.md')),
    ];
    const { record, first, last } = await launchOnWire(world, { profile }, turns);

    expect(first).toContain('Ship a release to staging');
    expect(first).not.toMatch(/SKILL_BODY|Do not run large models/);
    for (const text of ['Do not run large models', 'SKILL_BODY', 'SKILL_STEPS']) expect(last).toContain(text);
    expect(record.denials).toEqual([]);
    expect(readFileSync(world.path('skills/ship/SKILL.md'), 'utf8')).toBe(SKILL);
  });

  test('resumes with the history and the text that the new record claims', async () => {
    const world = await realWorld();
    const original = await launchOnWire(world, { profile, prompt: 'FIRST_QUESTION' });
    const unchanged = await launchOnWire(world, { resume: original.record.id });
    expect(unchanged.first).toContain('FIRST_QUESTION');
    expect(unchanged.first.match(/Do not run large models/g)).toHaveLength(1);

    await world.patch('instructions/server-a-limits', { text: 'SECOND_TEXT' });
    const changed = await launchOnWire(world, { resume: unchanged.record.id, overlay: { notes: ['A_NOTE'] } });
    expect(changed.first).toContain((await world.get(`/v1/views/${changed.record.viewId}`)).plan.text.trim());
    expect(changed.first).toMatch(/A_NOTE[^]*SECOND_TEXT/);
    expect(changed.record).toMatchObject({
      sessionId: original.record.sessionId,
      resumedFrom: unchanged.record.id,
      profile,
    });
    expect(changed.record.notices.map(({ code }) => code)).toEqual(harness === 'codex' ? ['earlier-text-kept'] : []);

    // The session has moved on since the first launch, so going back to its text is a change too.
    await world.patch('instructions/server-a-limits', {
      text: 'Do not run large models or high-memory services on server-a.',
    });
    const { first } = await launchOnWire(world, { resume: original.record.id });
    expect(first.lastIndexOf('Do not run large models')).toBeGreaterThan(first.lastIndexOf('SECOND_TEXT'));
  });

  test('says so when the session to resume is gone', async () => {
    const world = await realWorld();
    const { record } = await launchOnWire(world, { profile });
    rmSync(world.path(harness === 'claude' ? '.claude/projects' : '.codex/sessions'), { recursive: true });
    await world.patch('resources/server-a', { purpose: 'Changed' });
    expect(await world.launch({ resume: record.id })).toMatchObject({
      status: 'failed',
      delivered: false,
      error: { code: 'session-gone' },
    });
  });

  test('says how to log in', async () => {
    const world = await realWorld({ env: { ANTHROPIC_API_KEY: undefined, STAND_IN_KEY: undefined } });
    const record = await world.launch({ profile });
    expect(record).toMatchObject({
      status: 'failed',
      delivered: false,
      error: { code: 'not-logged-in', fix: expect.stringContaining('login') },
    });
    expect(world.requests).toEqual([]);
  });

  test('an API error fails the launch', async () => {
    const world = await realWorld();
    world.script.push(...Array(100).fill({ status: 400 }));
    const record = await world.launch({ profile });
    expect(record).toMatchObject({
      status: 'failed',
      delivered: false,
      error: { message: expect.stringContaining('Refused by the stand-in') },
    });
  });

  test('is cancelled while it waits for the model', async () => {
    const world = await realWorld();
    world.script.push(() => new Promise(() => undefined));
    const { id } = await world.ok('POST', '/v1/launches', { profile, prompt: 'hi' });
    await expect.poll(() => world.requests.length, { timeout: 60_000 }).toBe(1);
    expect(await world.ok('POST', `/v1/launches/${id}/cancel`)).toMatchObject({ status: 'cancelled', error: null });
  });

  test('a server that does not start is in the record', async () => {
    const world = await realWorld();
    await world.patch('tools/docs', { mcp: { command: '/bin/false' } });
    const record = await world.launch({ profile });
    expect([record.error, ...record.notices]).toContainEqual(
      expect.objectContaining({ code: 'mcp-not-connected', message: expect.stringContaining('docs') }),
    );
  });

  test('a mistyped native setting stops the launch before the model is called', async () => {
    const world = await realWorld();
    await world.patch(`profiles/${profile}`, {
      native: { claude: { cleanupPeriodDays: 'soon' }, codex: { sandbox_mod: 'read-only' } },
    });
    const record = await world.launch({ profile });
    expect(record).toMatchObject({
      status: 'failed',
      error: { code: 'native-invalid', message: expect.stringMatching(/cleanupPeriodDays|sandbox_mod/) },
    });
    expect(world.requests).toEqual([]);
  });

  test("the Profile's native settings can allow a write", async () => {
    const world = await realWorld();
    const native = {
      claude: { permissions: { allow: ['Bash(touch:*)'], defaultMode: 'acceptEdits' } },
      codex: { sandbox_mode: 'workspace-write' },
    };
    await world.patch(`profiles/${profile}`, { native });
    const { record } = await launchOnWire(world, { profile }, [
      agent.shell('touch made.txt'),
      agent.read(world.path('kb/oom.md')),
    ]);
    expect(record.denials).toEqual([]);
    expect(readFileSync(`${world.shop}/made.txt`, 'utf8')).toBe('');
  });
});

describe('Claude Code', () => {
  test('subagents get the text too', async () => {
    const world = await realWorld();
    const delegate = (type) => ({
      tool: 'Agent',
      input: { description: 'look', prompt: `FOR_${type}`, subagent_type: type, run_in_background: false },
    });
    await launchOnWire(world, { profile: 'coder', prompt: 'MAIN_PROMPT' }, [
      delegate('Explore'),
      { text: 'ok' },
      delegate('general-purpose'),
    ]);
    const subagents = world.requests.map(textOf).filter((text) => !text.includes('MAIN_PROMPT'));
    expect(subagents).toHaveLength(2);
    for (const text of subagents) expect(text).toContain('staging is server-a');
  });

  test('may read the selected knowledge and nothing beside it, whatever its name', async () => {
    const world = await realWorld();
    world.write('vault/notes [a] (old) *, 知识/inside.md', 'INSIDE_TEXT');
    world.write('vault/notes a (old) x, 知识/lookalike.md', 'LOOKALIKE_TEXT');
    world.write('vault/single.md', 'SINGLE_TEXT');
    world.write('vault/beside.md', 'BESIDE_TEXT');
    world.link('linked', 'vault/notes [a] (old) *, 知识');
    await world.apply({
      knowledge: [
        { id: 'linked', path: '~/linked', global: true },
        { id: 'single', path: '~/vault/single.md', global: true },
      ],
    });
    const files = [
      'linked/inside.md',
      'vault/single.md',
      'vault/beside.md',
      'vault/notes a (old) x, 知识/lookalike.md',
      '.ssh/config',
    ].map(world.path);
    const { record, last } = await launchOnWire(world, { profile: 'coder' }, files.map(CODER.read));

    expect(last).toMatch(/INSIDE_TEXT[^]*SINGLE_TEXT/);
    expect(record.denials.map(({ subject }) => subject)).toEqual(files.slice(2));
  });

  test("the user's deny rule still wins, and project docs are readable from a subfolder", async () => {
    const world = await realWorld();
    world.write('.claude/settings.json', { permissions: { deny: ['Read(~/kb/oom.md)'] } });
    world.write('projects/shop/api/main.py', '');
    const turns = [world.path('kb/oom.md'), `${world.shop}/docs/architecture.md`].map(CODER.read);
    const { last } = await launchOnWire(world, { profile: 'coder', cwd: `${world.shop}/api` }, turns);
    expect(last).not.toContain('image worker');
    expect(last).toContain('One web process');
  });

  test('runs a skill by its native name, and reads its other files', async () => {
    const world = await realWorld();
    world.write('skills/ship/SKILL.md', SKILL);
    world.write('skills/ship/steps.md', 'SKILL_STEPS');
    await world.apply({ skills: [{ id: '发布', path: '~/skills/ship', global: true }] });
    const { nativeName } = itemOf(await world.explain(), 'skill:发布');
    const readSteps = (request) =>
      CODER.read(`${/Base directory for this skill: (\S+)/.exec(textOf(request))[1]}/steps.md`);
    const { last } = await launchOnWire(world, { profile: 'coder' }, [
      { tool: 'Skill', input: { skill: nativeName } },
      readSteps,
    ]);
    expect(last).toMatch(/SKILL_BODY[^]*SKILL_STEPS/);
  });
});

describe('Codex', () => {
  test("the user's developer_instructions survive, or a trusted project's", async () => {
    const world = await realWorld();
    world.prepend('.codex/config.toml', 'developer_instructions = """\nUSERS_OWN "quoted"\n"""\n');
    world.write('projects/shop/.codex/config.toml', 'developer_instructions = "PROJECTS_OWN"\n');
    const untrusted = await launchOnWire(world, { profile: 'reviewer' });
    expect(untrusted.first).toMatch(/USERS_OWN "quoted"[^]*staging is server-a/);
    expect(untrusted.first).not.toContain('PROJECTS_OWN');

    world.append('.codex/config.toml', `\n[projects."${world.shop}"]\ntrust_level = "trusted"\n`);
    const trusted = await launchOnWire(world, { profile: 'reviewer' });
    expect(trusted.first).toMatch(/PROJECTS_OWN[^]*staging is server-a/);
    expect(trusted.first).not.toContain('USERS_OWN');
  });

  test('runs in a folder outside git and every project', async () => {
    const world = await realWorld();
    const { record, first } = await launchOnWire(world, { profile: 'reviewer', cwd: '~/kb' });
    expect(record.project).toBeNull();
    expect(first).toContain('Write commit subjects');
    expect(first).not.toContain('staging is');
  });
});
