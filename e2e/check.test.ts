import Ajv from 'ajv';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createHome, gitIn, snapshot } from '../apps/server/test/home';
import { pathInBinderyPackage } from '../apps/server/src/system/package';
import { bindery, mustRun, onPath } from './command';
import { BIN } from './real';

const require = createRequire(import.meta.url);
const SYSTEM_PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;

/** A repository of `files`, on a machine with no harness and no catalog. */
async function repositoryOf(files) {
  const home = await createHome({ bin: '/nowhere' });
  home.machine.env.PATH = '/nowhere';
  const cwd = home.path('repo');
  for (const [path, text] of Object.entries(files)) home.write(`repo/${path}`, text);
  const git = (...args) => gitIn({ machine: { env: { ...home.machine.env, PATH: SYSTEM_PATH } } }, cwd, ...args);
  git('init', '-q');
  git('add', '.');
  const check = (...args) => bindery(home, ['check', ...args], { cwd });
  return { ...home, cwd, git, check, json: async (...args) => JSON.parse((await check('--json', ...args)).stdout) };
}

const STALE = { 'CLAUDE.md': '# Shop\n\nLocks are in `src/lock.ts`.\n', 'src/main.ts': '' };
const cutSkill = '---\nname: ship\ndescription: Fixes the #1 crash\n---\n';
const codesOf = ({ diagnostics }) => diagnostics.map(({ severity, code }) => `${severity} ${code}`);

test('a warning fails only a strict check, and shows in explain too', async () => {
  const repository = await repositoryOf(STALE);
  const plain = await repository.check();
  expect(plain).toMatchObject({ code: 0, stderr: '' });
  expect(plain.stdout).toContain('CLAUDE.md:3: warning named-path-missing\n  This line names src/lock.ts');
  expect((await repository.check('--strict')).code).toBe(1);
  const explained = await bindery(repository, ['explain', '--json'], { cwd: repository.cwd });
  expect(codesOf(JSON.parse(explained.stdout))).toContain('warning named-path-missing');
});

test('it runs and writes nothing, and neither the machine nor personal files fail it', async () => {
  const touch = { command: '/usr/bin/touch', args: ['ran'], env: { KEY: '${UNSET_KEY}' } };
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: '/usr/bin/touch ran' }] }] };
  const repository = await repositoryOf({
    'CLAUDE.md': 'Run `make all`.',
    Makefile: 'V := $(shell /usr/bin/touch ran)\nall:\n\ttrue\n',
    '.mcp.json': { mcpServers: { touch } },
    '.claude/settings.json': { hooks, permissions: { allow: ['Bash(ls:*)'] } },
    '.bindery.yaml': 'version: 1\ntools:\n  - { id: wiki, mcp: { command: wiki } }\nproject:\n  tools: [wiki]\n',
  });
  repository.write('.claude/CLAUDE.md', 'word '.repeat(500));
  repository.write('.claude/skills/ship/SKILL.md', cutSkill);
  const before = snapshot(repository.cwd);
  const result = await repository.json('--strict', '--max-tokens', '50');
  expect(codesOf(result)).toEqual(['info approval-needed', 'info allow-rules-ignored', 'info env-unset']);
  expect(result).toMatchObject({ passed: true, harnesses: [{ id: 'claude' }] });
  expect(result.harnesses[0].uncounted).toBeGreaterThan(0);
  expect(snapshot(repository.cwd)).toEqual(before);
});

test("nothing of the user's changes the answer", async () => {
  const skill = '---\nname: triage\ndescription: Sorts the reports\n---\n';
  const repository = await repositoryOf({
    'CLAUDE.md': 'Be brief.',
    '.claude/skills/triage/SKILL.md': skill,
    '.bindery.yaml': `version: 1
project: { bindings: { staging: null }, instructions: [shared] }
instructions: [{ id: shared, path: ~/shared.md }]`,
  });
  const { cwd, write, machine } = repository;
  const check = () => repository.check('--harness', 'claude', 'codex', '--strict', '--json');
  const onNewMachine = await check();
  expect(onNewMachine.code).toBe(1);
  expect(codesOf(JSON.parse(onNewMachine.stdout))).toEqual(['warning instructions-missing', 'info approval-needed']);
  // These would be false for someone who has imported and approved.
  expect(onNewMachine.stdout).not.toMatch(/bindery import|your approval/);

  write('shared.md', 'Deploy on Mondays.');
  write('.ssh/config', 'Host box\n');
  for (const command of [
    'import --yes',
    'allow --yes',
    'bind staging box',
    'set profile:coder switchOff.skills+=triage',
  ])
    await mustRun(repository, command.split(' '), { cwd });
  write('.config/bindery/catalog.yaml', 'version: 1\ninstructions: [{ id: mine, text: Be kind., global: true }]');
  write('.config/bindery/vault/persona/SOUL.md', 'Be honest.');
  write('.claude/skills/triage/SKILL.md', skill);
  write('.claude/settings.json', { claudeMdExcludes: ['**/CLAUDE.md'] });
  write('.codex/config.toml', 'project_doc_fallback_filenames = ["CLAUDE.md"]');
  Object.assign(machine.env, { BINDERY_PROFILE: 'reviewer', CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' });
  expect(await check()).toEqual(onNewMachine);

  write('damaged/bindery.db', 'This is no database.');
  machine.env.BINDERY_HOME = repository.path('damaged');
  expect(await check()).toEqual(onNewMachine);
});

test('an import from outside the repository fails no check, and a broken one inside it does', async () => {
  const { json, write } = await repositoryOf({ 'CLAUDE.md': '@~/mine.md\n\n@gone.md\n' });
  const without = await json();
  expect(codesOf(without)).toEqual(['warning import-not-loaded', 'info import-not-loaded']);
  write('mine.md', 'Be brief.');
  const { harnesses, diagnostics } = await json();
  expect([harnesses, diagnostics[0]]).toEqual([without.harnesses, without.diagnostics[0]]);
  expect(diagnostics.filter(({ severity }) => severity !== 'info')).toHaveLength(1);
});

test('the limit holds to the token, for each harness', async () => {
  const { check, json } = await repositoryOf({ 'CLAUDE.md': 'Be brief.', 'AGENTS.md': 'word '.repeat(300) });
  const { tokens } = (await json()).harnesses.find(({ id }) => id === 'codex');
  expect((await check('--max-tokens', `${tokens}`)).code).toBe(0);
  const over = await check('--max-tokens', `${tokens - 1}`);
  expect(over.code).toBe(1);
  expect(over.stdout).toMatch(/AGENTS.md:1: error budget-exceeded\n.*Codex/);
  expect((await check('--max-tokens', `${tokens - 1}`, '--harness', 'claude')).code).toBe(0);
});

test('a harness without instructions is reported once it is named or installed', async () => {
  const repository = await repositoryOf({ 'CLAUDE.md': 'Be brief.', '.agents/notes.txt': '' });
  expect(codesOf(await repository.json())).toEqual([]);
  expect(codesOf(await repository.json('--harness', 'claude', 'codex'))).toEqual(['warning instructions-missing']);
  repository.write('bin/codex', '', 0o755);
  repository.machine.env.PATH = repository.path('bin');
  expect(codesOf(await repository.json())).toEqual(['warning instructions-missing']);
});

test('a fault that several harnesses meet through links is reported once, on the real file', async () => {
  const repository = await repositoryOf({
    'AGENTS.md': STALE['CLAUDE.md'],
    'src/a': '',
    '.agents/skills/ship/SKILL.md': cutSkill,
  });
  repository.link('repo/CLAUDE.md', 'repo/AGENTS.md');
  repository.link('repo/.claude/skills', 'repo/.agents/skills');
  const { diagnostics } = await repository.json();
  expect(diagnostics.map(({ location }) => location)).toEqual([
    { path: `${repository.cwd}/.agents/skills/ship/SKILL.md`, line: 3 },
    { path: `${repository.cwd}/AGENTS.md`, line: 3 },
  ]);
});

test('a skill that only an unused harness drops is information, and a fault is given once', async () => {
  const { json } = await repositoryOf({
    '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ship it: build\n---\n',
    '.claude/skills/long/SKILL.md': `---\nname: long\ndescription: ${'d'.repeat(1025)}\n---\n`,
  });
  expect(codesOf(await json())).toEqual(['warning skill-nonstandard', 'info skill-invalid']);
  const { diagnostics } = await json('--harness', 'copilot');
  expect(diagnostics.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
});

test("the repository's own file is checked, and can waive a finding", async () => {
  const waive = 'version: 1\nproject:\n  waive:\n    - { code: named-path-missing, at: "CLAUDE.md:3" }\n';
  const repository = await repositoryOf({ ...STALE, '.bindery.yaml': waive });
  expect(codesOf(await repository.json())).toEqual([]);
  repository.write('repo/.bindery.yaml', `${waive}  instructions: [nobody]\n`);
  expect((await repository.json()).diagnostics).toMatchObject([
    { location: { path: `${repository.cwd}/.bindery.yaml` } },
  ]);
  repository.write('repo/.bindery.yaml', `${waive}  facts:\n    lint: { task: "Makefile#lint" }\n`);
  expect((await repository.json()).diagnostics).toMatchObject([{ code: 'path-missing', location: { line: 6 } }]);
  repository.write('repo/.bindery.yaml', 'project:\n\tfacts: {}\n');
  const broken = await repository.check();
  expect(broken.code).toBe(1);
  expect(broken.stdout).toContain('.bindery.yaml:2: error manifest-invalid');
});

test('annotations and SARIF keep an odd file name as text', async () => {
  const folder = 'a,b: 50% [x]{0}\n::error::y';
  const { check } = await repositoryOf({ ...STALE, [`.claude/skills/${folder}/SKILL.md`]: cutSkill });
  const lines = (await check('--format', 'github')).stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(3);
  expect(lines[0]).toContain(
    '::warning file=.claude/skills/a%2Cb%3A 50%25 [x]{0}%0A%3A%3Aerror%3A%3Ay/SKILL.md,line=3,title=description-cut::',
  );
  expect(lines[1]).toMatch(/^::warning file=CLAUDE.md,line=3,title=named-path-missing::CLAUDE.md:3 .*%0AFix: /);

  const ajv = new Ajv({ schemaId: 'auto', format: 'full' }).addMetaSchema(
    require('ajv/lib/refs/json-schema-draft-04.json'),
  );
  const validate = ajv.compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));
  const sarif = JSON.parse((await check('--format', 'sarif', '--max-tokens', '1')).stdout);
  const clean = JSON.parse((await check('--format', 'sarif', '--harness', 'gemini', '--harness', 'gemini')).stdout);
  for (const log of [sarif, clean]) expect(validate(log) || validate.errors).toBe(true);
  expect(validate({ ...sarif, runs: [{ results: [] }] })).toBe(false);
  const { results } = sarif.runs[0];
  expect(results.map(({ level }) => level)).toEqual(['error', 'warning', 'warning']);
  const { artifactLocation, region } = results[1].locations[0].physicalLocation;
  expect([decodeURIComponent(artifactLocation.uri), region.startLine]).toEqual([
    `.claude/skills/${folder}/SKILL.md`,
    3,
  ]);
  expect(results[1].message.text).toContain('\\[x\\]{{0}}');
});

test('wrong arguments are refused with their cause', async () => {
  const { check } = await repositoryOf(STALE);
  expect(await check('--format', 'xml')).toMatchObject({ code: 2, stderr: expect.stringContaining('sarif') });
  expect(await check('--max-tokens', 'many')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('whole number'),
  });
  expect(await check('--harness', 'claud')).toMatchObject({ code: 1, stderr: expect.stringContaining('claude') });
});

test("the manual's hook stops a commit that renames a file which the instructions name", async () => {
  const repository = await repositoryOf({ 'AGENTS.md': STALE['CLAUDE.md'], 'src/lock.ts': '' });
  const command = /entry: (.*)/.exec(readFileSync(pathInBinderyPackage('docs/check.md'), 'utf8'))[1];
  const script = `#!/bin/sh\nPATH='${onPath(repository)}' exec ${command}\n`;
  repository.write('repo/.git/hooks/pre-commit', script, 0o755);
  repository.git('commit', '-m', 'First');
  repository.git('mv', 'src/lock.ts', 'src/mutex.ts');
  expect(() => repository.git('commit', '-m', 'Rename')).toThrow('named-path-missing');
});

test.each([false, true])('Claude Code agrees about misplaced files and allow rules, trusted: %s', async (trusted) => {
  const server = (name) => ({ mcpServers: { [name]: { command: '/usr/bin/touch', args: [name] } } });
  const repository = await repositoryOf({
    '.mcp.json': server('right'),
    '.claude/mcp.json': server('wrong'),
    '.claude/.mcp.json': server('hidden'),
    '.claude/settings.json': { ...server('setting'), permissions: { allow: ['Bash(ls:*)'] } },
    '.claude/settings.local.json': server('local'),
    '.claude/skills/flat.md': '---\nname: flat\ndescription: CANARY_FLAT\n---\n',
  });
  const { cwd, machine, requests } = repository;
  repository.write('.claude.json', {
    projects: { [trusted ? cwd : repository.home]: { hasTrustDialogAccepted: true } },
  });
  const codes = codesOf(await repository.json());
  const running = promisify(execFile)(`${BIN}/claude`, ['-p', 'hi'], {
    cwd,
    env: { ...machine.env, PATH: SYSTEM_PATH },
  });
  running.child.stdin.end();
  const { stderr } = await running;
  expect([codes.includes('info allow-rules-ignored'), stderr.includes('permissions.allow')]).toEqual([
    !trusted,
    !trusted,
  ]);
  expect(codes.filter((code) => code === 'warning file-not-read')).toHaveLength(5);
  expect(['right', 'wrong', 'hidden', 'setting', 'local'].filter((name) => existsSync(`${cwd}/${name}`))).toEqual([
    'right',
  ]);
  expect(requests.join()).not.toContain('CANARY_FLAT');
});
