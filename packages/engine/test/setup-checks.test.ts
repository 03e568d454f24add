import { describe, expect, test } from 'vitest';
import { ask, HOME, ROOT } from './ask';

/** `files` start at the repository, or at ~. */
function viewOf(files, more = {}) {
  const placed = Object.entries(files).map(([path, text]) => [
    path.startsWith('~') ? path : `${ROOT}/${path}`,
    typeof text === 'string' ? text : JSON.stringify(text, null, 2),
  ]);
  return ask({ files: Object.fromEntries(placed), harness: 'claude', ...more });
}
const raised = (code, files, more = {}) => viewOf(files, more).diagnostics.filter((one) => one.code === code);
const placesOf = (code, files, more = {}) =>
  raised(code, files, more).map(({ location }) => `${location.path.replace(`${ROOT}/`, '')}:${location.line}`);

const SKILL = '.claude/skills/ship/SKILL.md';
const skill = (header) => ({ [SKILL]: `---\n${header}\n---\nThe steps.\n` });

describe('front matter', () => {
  test.each([
    ['description: Fixes the #1 crash', 3],
    ['description: Finds a PR # by its title', 3],
    ['description: Ships it,\n  and closes #12 too', 4],
  ])('%j is cut', (description, line) => {
    expect(placesOf('description-cut', skill(`name: ship\n${description}`))).toEqual([`${SKILL}:${line}`]);
  });

  test('so it is with Windows line ends', () => {
    const text = '---\r\nname: ship\r\ndescription: Fixes the #1 crash\r\n---\r\n';
    expect(placesOf('description-cut', { [SKILL]: text })).toEqual([`${SKILL}:3`]);
  });

  test('a description that goes on without an indent is reported', () => {
    const files = skill('name: ship\ndescription: Ships the shop\nand tags the release');
    expect(placesOf('description-cut', files)).toHaveLength(1);
  });

  test.each([
    'description: "Fixes the #1 crash"',
    'description: >-\n  Fixes the #1 crash',
    'description: Writes C# code',
    'description: Fixes the\u00a0#1 crash',
    'description: Ships it. # keep this short',
    'description: Ships it  # keep this short',
    'description: Ships it\n# a note on #12\nlicense: MIT #1',
    'description: Ship it: build, then tag',
  ])('%j is whole', (description) => {
    expect(raised('description-cut', skill(`name: ship\n${description}`))).toEqual([]);
  });

  test.each([
    [`name: ship\ndescription: ${'d'.repeat(1024)}`, []],
    [`name: ship\ndescription: ${'d'.repeat(1025)}`, ['warning 3']],
    [`name: ${'n'.repeat(64)}\ndescription: Ships`, []],
    [`name: ${'n'.repeat(65)}\ndescription: Ships`, ['warning 2']],
    ['name: Ship It\ndescription: Ships', ['info 2']],
    ['description: Ships', ['info 1']],
  ])('the Agent Skills limits, case %#', (header, expected) => {
    const found = raised('skill-nonstandard', skill(header));
    expect(found.map(({ severity, location }) => `${severity} ${location.line}`)).toEqual(expected);
  });
});

test('a subagent that is cut or dropped is reported, and a README is not', () => {
  const view = viewOf({
    '.claude/agents/cut.md': '---\nname: cut\ndescription: Finds the #1 crash\n---\n',
    '.claude/agents/lost.md': '---\nname: lost\ndescription: Finds\nthe crash\n---\n',
    '.claude/agents/README.md': '# Our agents',
  });
  expect(view.diagnostics).toMatchObject([
    { code: 'description-cut', location: { path: `${ROOT}/.claude/agents/cut.md`, line: 3 } },
    { code: 'subagent-invalid', location: { path: `${ROOT}/.claude/agents/lost.md` } },
  ]);
});

describe('files that nothing reads', () => {
  const servers = { mcpServers: { db: { command: 'db' } } };

  test('servers and skills in the wrong place are named, with the right one', () => {
    const text = skill('name: ship\ndescription: Ships')[SKILL];
    const found = raised('file-not-read', {
      '.claude/mcp.json': servers,
      '.claude/skills/flat.md': text,
      '.claude/skills/low/skill.md': text,
      '.claude/skills/README.md': text,
      '~/.claude/settings.json': { model: 'opus', ...servers },
    });
    expect(found.map(({ location, fix }) => [location.path, location.line, fix])).toEqual([
      [`${ROOT}/.claude/mcp.json`, 2, 'Move them to .mcp.json, or delete them.'],
      [`${ROOT}/.claude/skills/flat.md`, 1, 'Move it to .claude/skills/flat/SKILL.md.'],
      [`${ROOT}/.claude/skills/low/skill.md`, 1, 'Move it to .claude/skills/low/SKILL.md.'],
      [`${HOME}/.claude/settings.json`, 3, 'Move them to ~/.claude.json, or delete them.'],
    ]);
  });

  test.each([
    { '.claude/mcp.json': { mcpServers: {} } },
    { '.claude/mcp.json': servers, Makefile: 'ask:\n\tclaude --mcp-config .claude/mcp.json\n' },
    { '.claude/mcp.json': servers, '.github/workflows/ask.yml': 'run: claude --mcp-config .claude/mcp.json' },
  ])('one that is empty or handed over is not, case %#', (files) => {
    expect(raised('file-not-read', files)).toEqual([]);
  });
});

test("a native server's unset variables are named on their line", () => {
  const mcpServers = {
    wiki: { command: 'wiki', env: { A: '${SET}', B: '${OTHER:-eu}', C: '${FROM_SETTINGS}' } },
    off: { command: 'off', env: { KEY: '${KEY}' } },
    db: { command: 'db', env: { KEY: '${KEY}', URL: '${DB_URL}' } },
  };
  const settings = { env: { FROM_SETTINGS: '1' }, disabledMcpjsonServers: ['off'] };
  const found = raised(
    'env-unset',
    { '.mcp.json': { mcpServers }, '.claude/settings.json': settings },
    { env: { SET: '1' } },
  );
  expect(found.map(({ message }) => message)).toEqual([
    'The server db (~/shop/.mcp.json:20) needs KEY, DB_URL, which are not set.',
  ]);
});

test('a server whose program is not there is reported, without its arguments', () => {
  const mcpServers = {
    gone: { command: 'no-such-server' },
    joined: { command: 'npx serve --key Canary29xLq8' },
    later: { command: '${TOOLS:-/opt}/serve' },
    ownPath: { command: 'no-such-server', env: { PATH: '/opt/bin' } },
    remote: { type: 'http', url: 'http://127.0.0.1:1/mcp' },
  };
  expect(raised('command-missing', { '.mcp.json': { mcpServers } }).map(({ message }) => message)).toEqual([
    'The server gone (~/shop/.mcp.json:4) needs no-such-server, which is not on PATH.',
    'The server joined (~/shop/.mcp.json:7) has spaces in its command, and no program has that name.',
  ]);
});

test.each([
  ['name: ship\ndescription: Ship it: build, then tag', 3],
  [`name: ship\nlicense: MIT\ndescription: ${'d'.repeat(1025)}`, 4],
  ['description: Ships\nname: ship/it', 3],
])('a dropped skill is pointed to at its fault, case %#', (header, line) => {
  expect(placesOf('skill-invalid', skill(header), { harness: 'copilot' })).toEqual([`${SKILL}:${line}`]);
});

test('a cut description is information for a harness that sends none', () => {
  const header = '---\nname: ship\ndescription: Fixes the #1 crash\n---\n';
  const files = { [SKILL]: header, '.agents/skills/ship/SKILL.md': header };
  const severityOn = (harness) => raised('description-cut', files, { harness }).map(({ severity }) => severity);
  expect([severityOn('claude'), severityOn('codex')]).toEqual([['warning'], ['info']]);
});

test("a table's row of error codes holds no secret", () => {
  const table = (cell) => ({ 'CLAUDE.md': `| Area | Codes |\n|--|--|\n| Auth | ${cell} |\n` });
  expect(raised('native-secret', table('AUTH_00x'))).toEqual([]);
  expect(raised('native-secret', table('Canary29xLq8'))).toHaveLength(1);
});

test('a misplaced skill at home is sent to the folder that the harness reads there', () => {
  const files = { '~/.copilot/skills/ship.md': '---\nname: ship\ndescription: Ships\n---\n' };
  expect(raised('file-not-read', files, { harness: 'copilot' })).toMatchObject([
    { fix: 'Move it to .copilot/skills/ship/SKILL.md.' },
  ]);
});

test('a harness that gets none of the instructions is told of', () => {
  const onCodex = (files, more = {}) => placesOf('instructions-missing', files, { harness: 'codex', ...more });
  const files = { 'CLAUDE.md': 'Be brief.' };
  expect(onCodex(files)).toEqual(['CLAUDE.md:1']);
  expect(onCodex({ ...files, '~/.codex/AGENTS.md': 'Mine.' })).toEqual(['CLAUDE.md:1']);
  expect(onCodex({ ...files, 'AGENTS.md': 'Be brief.' })).toEqual([]);
  expect(onCodex({ ...files, '.gitignore': '**/AGENTS.md' })).toEqual([]);
  expect(onCodex({ 'CLAUDE.md': '\n' })).toEqual([]);
  const lists = { instructions: [{ id: 'brief', text: 'Be brief.' }] };
  expect(onCodex(files, { lists, project: { instructions: ['brief'] } })).toEqual([]);
});

test('allow rules are reported until the repository itself is trusted', () => {
  const files = { '.claude/settings.json': { permissions: { deny: [], allow: ['Bash(ls:*)'] } } };
  const trusting = (folder) => ({
    ...files,
    '~/.claude.json': { projects: { [folder]: { hasTrustDialogAccepted: true } } },
  });
  expect(placesOf('allow-rules-ignored', trusting(HOME))).toEqual(['.claude/settings.json:4']);
  expect(placesOf('allow-rules-ignored', trusting(ROOT))).toEqual([]);
  expect(placesOf('allow-rules-ignored', files, { harness: 'codex' })).toEqual([]);
});

describe('what instructions name', () => {
  const repository = {
    'src/engine/lock.ts': '',
    'web/src/page.ts': '',
    'web/package.json': { scripts: { preview: 'vite' } },
    'package.json': { scripts: { 'test:unit': 'vitest' } },
    Makefile: 'build:\n\tcc\n',
    justfile: 'ship:\n  true\n',
    'mise.toml': '[tasks.fmt]\nrun = "true"\n',
    '.gitignore': 'src/made/\n',
    '.gitmodules': '[submodule "x"]\n\tpath = src/vendored\n',
  };
  const codesFor = (text, more = {}) =>
    viewOf({ ...repository, ...more, 'CLAUDE.md': `# Notes\n\n${text}\n` }).diagnostics.map(
      ({ code, location }) => `${code} ${location.line}`,
    );

  test.each([
    'Locks are in `src/lock.ts`.',
    'See `src/lock.ts:12`.',
    'See `src/old/`.',
    'If you add a table, read `docs/tables.md`.',
    'Read [the guide](docs/guide.md#top).',
  ])('%j names a path that is gone', (text) => expect(codesFor(text)).toEqual(['named-path-missing 3']));

  test('the fix names the file that has moved', () => {
    const [{ fix }] = raised('named-path-missing', { ...repository, 'CLAUDE.md': 'See `src/lock.ts`.' });
    expect(fix).toContain('There is a src/engine/lock.ts.');
  });

  test.each(['npm run lint', 'pnpm test:e2e', 'CI=1 make deploy', 'make build && just tag', 'mise run lint'])(
    '%j names a task that is gone',
    (command) => {
      expect(codesFor(`Run \`${command}\`.`)).toEqual(['named-task-missing 3']);
      expect(codesFor(`\`\`\`sh\n$ ${command} # first\n\`\`\``)).toEqual(['named-task-missing 4']);
    },
  );

  test.each([
    'See `src/engine/lock.ts`, `src/engine/lock.js`, `src/page.ts` and `engine/`.',
    'Use `origin/main`, `application/json`, `@scope/pkg` and `src/**/*.ts`.',
    'See `src/made/api.ts`, `src/vendored/a.c`, `src/<name>.ts`, `src/foo.ts` and `~/notes/a.md`.',
    'Create `src/new.ts`. Never edit `src/gone.ts`.',
    'See [the site](https://example.test/a.md) and [above](#notes).',
    '<!-- See `src/gone.ts`. -->',
    '```js\nmake deploy `src/gone.ts`\n```',
    'Run `npm run test:unit`, `npm run preview`, `make build`, `just ship` and `mise run fmt`.',
    'Run `pnpm install`, `yarn tsc`, `bun run main.ts`, `npm run <script>`, `npm run test:*` and `make -C x all`.',
  ])('%j raises nothing', (text) => expect(codesFor(text)).toEqual([]));

  test('a Makefile that may define any target raises nothing', () => {
    expect(codesFor('Run `make test-api`.', { Makefile: 'test-%:\n\ttrue\n' })).toEqual([]);
  });

  test('a personal file is not held to this repository, and a line can be waived', () => {
    const text = 'See `src/lock.ts`.';
    expect(raised('named-path-missing', { ...repository, '~/.claude/CLAUDE.md': text })).toEqual([]);
    const project = { waive: [{ code: 'named-path-missing', at: 'CLAUDE.md:1' }] };
    expect(viewOf({ ...repository, 'CLAUDE.md': text }, { project })).toMatchObject({ diagnostics: [], waived: [{}] });
  });
});
