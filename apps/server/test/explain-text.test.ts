import { requestGroups } from '@bindery/schema';
import stringWidth from 'fast-string-width';
import { describe, expect, test } from 'vitest';
import { diffViews } from '../../../packages/engine/src/diff';
import { runDoctor } from '../src/core/checks/doctor';
import { filterViewByItemName } from '../src/core/view/narrow';
import { formatDoctorReport } from '../src/core/text/doctor-text';
import { formatExplanation } from '../src/core/text/explain-text';
import { createWorld } from './world';

const skill = (name, more = '') => `---\nname: ${name}\ndescription: Helps with ${name}.\n${more}---\nBody`;
const sectionOf = (text, heading) => text.split('\n\n').find((part) => part.startsWith(heading)) ?? '';

function expectOneScreen(text) {
  const lines = text.trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(32);
  expect(lines.filter((line) => stringWidth(line) > 100)).toEqual([]);
}

/** The story's View, in which the harness also finds one of each kind. */
async function viewWithEveryKind() {
  const world = await createWorld();
  const view = await world.get('/v1/explain');
  const settings = `${world.shop}/.claude/settings.json`;
  const found = (kind, name, path, more = {}) => ({
    kind,
    name,
    path,
    status: 'loaded',
    reason: { code: 'listed', message: 'it is on' },
    tokens: 0,
    ...more,
  });
  const native = [
    found('plugin', 'kit@market', world.path('plugins/kit')),
    found('skill', 'kit:lint', world.path('plugins/kit/skills/lint/SKILL.md'), { plugin: 'kit', tokens: 300 }),
    found('subagent', 'kit:critic', world.path('plugins/kit/agents/critic.md'), { plugin: 'kit', tokens: 200 }),
    found('style', 'language', settings, { tokens: 40 }),
    found('hook', 'SessionStart', settings, { summary: 'one.sh' }),
    found('hook', 'SessionStart', settings, { summary: 'two.sh' }),
  ];
  const hook = { source: `hook:SessionStart (${settings})`, why: 'only running it shows what it adds' };
  const budget = { ...view.budget, total: view.budget.total + 540, uncounted: [hook, hook] };
  return { world, bare: view, view: { ...view, native: [...view.native, ...native], budget } };
}

describe('explain', () => {
  test('tells two hooks of one file apart', async () => {
    const { world, view } = await viewWithEveryKind();
    const text = formatExplanation(view, { home: world.machine.home, all: true });
    expect(text).toMatch(/SessionStart in \S+ \(one.sh\)[^]*SessionStart in \S+ \(two.sh\)/);
  });

  test('names a measured server in the headline and among the parts, beside the total', async () => {
    const { world, bare } = await viewWithEveryKind();
    const servers = [{ key: 'tool:github', measured: { tools: [], tokens: 1200, measuredAt: '2026-01-01T00:00:00Z' } }];
    const view = { ...bare, budget: { ...bare.budget, servers, uncounted: [] } };
    expect(formatExplanation(view, { home: world.machine.home }).replace(/\s+/g, ' ')).toContain(
      'up to 1,200 more for servers',
    );
    const parts = requestGroups(view, String).flatMap((group) => group.parts);
    expect(parts.filter(({ measured }) => measured)).toMatchObject([{ id: 'tool:github', tokens: 0, measured: 1200 }]);
  });

  test('fits one screen with 100 skills, and lists each with all', async () => {
    const world = await createWorld();
    for (let n = 0; n < 100; n++) world.write(`.claude/skills/s${n}/SKILL.md`, skill(`s${n}`));
    const text = await world.explain('format=text');
    expectOneScreen(text);
    expect(sectionOf(text, 'Largest parts').split('\n')[1]).toMatch(
      /100 skills in ~\/.claude\/skills +[\d,]+ +\d+% +█{24}$/,
    );
    expect(sectionOf(text, 'Not counted')).toContain('tool:github');
    const all = await world.explain('format=text&all=true');
    expect(new Set(all.match(/skills\/s\d+\/SKILL.md/g)).size).toBe(100);
  });

  test('fits one screen when every section is long and wide, and counts what it leaves out', async () => {
    const { world, view } = await viewWithEveryKind();
    const long = '很长的名字 long '.repeat(40);
    const many = (make) => Array.from({ length: 30 }, (_, n) => make(`${n}${long}`));
    const warning = (message) => ({ code: 'skill-invalid', severity: 'warning', message, fix: long });
    const text = formatExplanation(
      {
        ...view,
        project: { ...view.project, id: long, cwd: `/${long}` },
        diagnostics: [
          ...many(warning),
          { ...warning('Last, but the worst.'), code: 'path-missing', severity: 'error' },
        ],
        native: many((name) => ({ ...view.native[0], path: `/${name}`, tokens: 10 })),
        budget: { ...view.budget, uncounted: many((source) => ({ source, why: long })) },
        plan: { ...view.plan, grants: many((item) => ({ item, access: 'read', subject: long })) },
        rules: many((rule) => ({ rule, enforced: true, detail: long })),
      },
      { home: world.home },
    );
    expectOneScreen(text);
    expect(text).toMatch(/Problems \(\d of 31\)\n {2}error path-missing {2}Last, but the worst/);
    expect(text).toMatch(/Not counted \(\d of 30\)/);
    expect(text).toMatch(/\d+ smaller parts/);
  });

  test('does not call omitted what the harness loads, at once or on demand', async () => {
    const world = await createWorld();
    world.write('.claude/skills/by-hand/SKILL.md', skill('by-hand', 'disable-model-invocation: true\n'));
    await world.apply({
      instructions: [{ id: 'own', path: `${world.shop}/CLAUDE.md`, global: true }],
      skills: [{ id: 'by-hand', path: '~/.claude/skills/by-hand', global: true }],
    });
    for (const query of ['format=text', 'format=text&all=true'])
      expect(sectionOf(await world.explain(query), 'Omitted')).not.toMatch(/instruction:own|by-hand/);
    const all = await world.explain('format=text&all=true');
    expect(sectionOf(all, 'Omitted')).toContain('resource:server-b');
    expect(sectionOf(all, 'In the catalog, and reaching')).toMatch(/instruction:own[^]*skill:by-hand/);
    expect(await world.explain('format=text&item=own')).toMatch(
      /own reaches the model another way[^]*CLAUDE.md is loaded/,
    );
  });

  test("does not call omitted another folder's file that the harness loads on demand", async () => {
    const world = await createWorld();
    const path = world.write('projects/shop/api/CLAUDE.md', 'Version every route.');
    await world.apply({ instructions: [{ id: 'api', path, within: `${world.shop}/api`, global: true }] });
    const all = await world.explain('format=text&all=true');
    expect(sectionOf(all, 'Omitted')).not.toContain('instruction:api');
    expect(all).toMatch(/instruction:api +the harness loads it on demand/);
  });

  test("shows a plugin's parts as one bar, and each hook that has no size", async () => {
    const { world, view } = await viewWithEveryKind();
    const text = formatExplanation(view, { home: world.home });
    expect(text).toMatch(/1 skill, 1 subagent from the plugin kit +500/);
    expect(sectionOf(text, 'Not counted').match(/hook SessionStart +only running it/g)).toHaveLength(2);
    const groups = requestGroups(view, (path) => path);
    expect(groups.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(view.budget.total);
    const ids = groups.flatMap(({ parts }) => parts.flatMap(({ id }) => id ?? []));
    expect(new Set(ids).size).toBe(ids.length);
  });
});

describe('why', () => {
  test.each([
    ['kit', /plugin kit@market in [^]*lint\/SKILL.md is loaded[^]*subagent kit:critic/],
    ['critic', /subagent kit:critic in .* is loaded[^]*plugin +kit[^]*about 200 tokens/],
    ['skill:kit:lint', /name +kit:lint/],
    ['language', /style language in .claude\/settings.json is loaded/],
    ['SessionStart', /runs +one.sh\n +size +not counted: only running[^]*runs +two.sh/],
  ])('traces %s', async (name, expected) => {
    const { world, view } = await viewWithEveryKind();
    const narrowed = filterViewByItemName(name, view, world.server.app.catalog.current, true);
    expect(formatExplanation(narrowed, { home: world.home, detailed: true })).toMatch(expected);
  });

  test("suggests a skill's name only to a reader with the token", async () => {
    const world = await createWorld();
    world.write('.claude/skills/release/SKILL.md', skill('release'));
    expect((await world.call('GET', '/v1/explain?item=relaese')).body.fix).toBe('Did you mean "release"?');
    expect((await world.anonymous.call('GET', '/v1/explain?item=relaese')).body.fix).not.toContain('release');
  });
});

describe('diff', () => {
  test('counts in its headline what only one harness loads, on demand too', async () => {
    const world = await createWorld({ story: false });
    world.write('.claude/skills/one/SKILL.md', skill('one'));
    world.write('.claude/skills/two/SKILL.md', skill('two', 'disable-model-invocation: true\n'));
    const path = `/v1/diff?a=coder@claude&b=coder@codex&cwd=${world.path('kb')}`;
    const { summary, native } = await world.get(path);
    const lost = native.filter(({ change, kind }) => change === 'removed' && kind !== 'config');
    expect(lost.filter(({ kind }) => kind === 'skill')).toHaveLength(2);
    expect(summary).toMatchObject({ removed: 0, native: { removed: lost.length } });
    expect(await world.get(`${path}&format=text`)).toContain(` added, ${lost.length} removed, 0 changed`);
  });

  test('tells apart the hooks and styles of one file', async () => {
    const { bare, view } = await viewWithEveryKind();
    expect(diffViews(bare, view).summary.native).toEqual({ added: 6, removed: 0, changed: 0 });
    const native = view.native.map((file) => (file.summary === 'two.sh' ? { ...file, summary: 'three.sh' } : file));
    expect(diffViews(view, { ...view, native }).summary.native).toEqual({ added: 0, removed: 0, changed: 1 });
  });
});

test('doctor counts warnings in its verdict, and gives absent harnesses one line', async () => {
  const world = await createWorld({ story: false });
  const examined = await runDoctor(world.server.app);
  const text = formatDoctorReport(examined);
  expect(text).toMatch(/^Nothing in use is broken/);
  expect(text.split('\n').filter((line) => /gemini|hermes|copilot/i.test(line))).toEqual([
    expect.stringMatching(/^ {2}Not installed: .*Gemini/),
  ]);

  world.write('.agents/skills/broken/SKILL.md', 'No front matter.');
  expect(formatDoctorReport(await runDoctor(world.server.app))).toMatch(
    /^\d warnings? to look at, and no errors\.[^]*skill-invalid/,
  );
  const absent = examined.harnesses.filter(({ message }) => message === 'not installed');
  expect(formatDoctorReport({ ...examined, harnesses: absent })).toMatch(/^No harness is installed/);
});

test('doctor learns of an upgrade behind a wrapper that has not changed', async () => {
  const { app } = (await createWorld({ story: false })).server;
  await runDoctor(app);
  const upgraded = { ...app, machine: { ...app.machine, env: { ...app.machine.env, FAKE_VERSION: '3.0.0' } } };
  expect(formatDoctorReport(await runDoctor(upgraded))).toMatch(/Claude Code +3\.0\.0/);
});
