import { describe, expect, test } from 'vitest';
import { ask, codesOf, fates, itemOf } from './ask';

const one = (list, entry, rest = {}) => ask({ lists: { [list]: [{ id: 'x', global: true, ...entry }] }, ...rest });

test('the text is short and ordered', () => {
  const view = ask({
    lists: {
      resources: [
        {
          id: 'db',
          type: 'database',
          purpose: 'Orders',
          facts: { size: 2 },
          credential: { provider: 'vault', ref: 'kv/db' },
          lastVerified: '2026-12-20',
          instructions: ['care'],
        },
      ],
      instructions: [
        { id: 'care', text: 'No DDL.' },
        { id: 'tone', text: 'Be brief.', priority: 5, global: true },
      ],
      knowledge: [{ id: 'docs', path: 'project:docs', description: 'The docs', global: true }],
      tools: [{ id: 'gh', cli: 'gh', description: 'GitHub', global: true }],
    },
    project: { bindings: { data: { resource: 'db', note: 'Shared with billing' } }, facts: { test: 'pytest' } },
    overlays: [{ notes: ['Frozen\nuntil Monday'] }],
    files: { '~/shop/docs/a.md': 'UNSENT' },
  });
  expect(view.plan.text).toBe(`# Context from Bindery
Instructions here are not permissions: only the harness's own settings allow or forbid an action. Facts are as last verified, not live.

## Roles
- data is db. Shared with billing

## Resources

### db: database
Orders
- Credential: held by vault
- size: 2
- Last verified: 2026-12-20

## Project facts
- test: pytest

## Notes for this session
- Frozen
  until Monday

## Instructions

### tone
Be brief.

### care (about db)
No DDL.

## Read when relevant
- The docs: /home/me/shop/docs

## Commands available
- gh: GitHub
`);
  expect(itemOf(view, 'resource:db').tokens).toBeGreaterThan(10);
});

test('an empty View adds no text, file or permission', () => {
  expect(ask({}).plan).toMatchObject({ text: '', files: [], grants: [], env: {} });
});

describe('knowledge', () => {
  const files = {
    '~/kb/a.md': '---\ntitle: t\n---\n# Alpha\nBODY\n```\n# not a heading\n```\n## Beta',
    '~/kb/sub/b.md': '# Gamma',
    '~/kb/.hidden.md': 'HIDDEN',
  };
  test.each([
    ['always', '~/kb', 'always', /BODY[^]*Gamma/],
    ['summary', '~/kb', 'on-demand', /a.md: Alpha\n {2}- sub\/b.md: Gamma$/],
    ['summary', '~/kb/a.md', 'on-demand', /- Alpha\n {2}- Beta$/],
    ['on-demand', '~/kb', 'on-demand', /^- x: \/home\/me\/kb$/],
  ])('load: %s of %s', (load, path, inclusion, text) => {
    const view = one('knowledge', { path, load }, { files });
    expect(itemOf(view, 'knowledge:x')).toMatchObject({ inclusion, text: expect.stringMatching(text) });
    expect(view.plan.text).not.toContain('HIDDEN');
  });

  test('load: never is omitted and grants nothing', () => {
    const view = one('knowledge', { path: '~/kb', load: 'never' }, { files });
    expect([fates(view)['knowledge:x'], view.plan.grants]).toEqual(['load-never', []]);
  });

  test('a URI is never fetched', () => {
    expect(itemOf(one('knowledge', { uri: 'https://wiki.test', load: 'always' }), 'knowledge:x').inclusion).toBe(
      'on-demand',
    );
  });
});

describe('a referenced file', () => {
  const instruction = (content) => one('instructions', { path: '~/a.md' }, { files: { '~/a.md': content } });
  const clean = 'Één\n规则';
  test.each([
    ['a BOM and CRLF', '\uFEFFÉén\r\n规则\r\n'],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ])('with %s gives the same digest', (_, content) =>
    expect(instruction(content).digest).toBe(instruction(clean).digest),
  );

  test('in an unknown encoding is file-unreadable, not garbled', () => {
    expect(instruction(Buffer.from('ok\ncafé!', 'latin1')).diagnostics).toMatchObject([
      { code: 'file-unreadable', message: expect.stringContaining('line 2') },
    ]);
  });

  test('that is gone is path-missing', () => {
    const view = one('instructions', { path: '~/gone.md' });
    expect([codesOf(view), fates(view)['instruction:x']]).toEqual([['path-missing'], 'path-missing']);
  });

  test('that is a skill without a description is skill-invalid', () => {
    expect(codesOf(one('skills', { path: '~/s' }, { files: { '~/s/SKILL.md': 'No front matter' } }))).toEqual([
      'skill-invalid',
    ]);
  });
});

describe('tools', () => {
  test('a variable in args or the URL is not-projected', () => {
    for (const mcp of [{ command: 'node', args: ['--key', '${KEY}'] }, { url: 'https://mcp.test/?k=${KEY}' }])
      expect(codesOf(one('tools', { mcp }, { env: { KEY: 'value' } }))).toEqual(['not-projected']);
  });

  test('SSE reaches Claude Code, and is not-projected for Codex', () => {
    const mcp = { url: 'https://mcp.test', transport: 'sse' };
    expect(['claude', 'codex'].map((harness) => fates(one('tools', { mcp }, { harness }))['tool:x'])).toEqual([
      'always',
      'not-projected',
    ]);
  });

  test('env-unset spares a default, and a variable that the project sets', () => {
    const mcp = { command: 'claude', env: { A: '${A}', B: '${B:-x}', C: '${C}' } };
    expect(one('tools', { mcp }, { project: { env: { C: 'c' } } }).diagnostics).toMatchObject([
      { code: 'env-unset', message: expect.stringContaining('needs A') },
    ]);
  });

  test('a native server that was deleted is mcp-not-configured', () => {
    expect(codesOf(one('tools', { native: { harness: 'claude', name: 'gone' } }))).toEqual(['mcp-not-configured']);
  });

  test('a native server with a secret in its arguments stays native', () => {
    const files = {
      '~/.claude.json': JSON.stringify({ mcpServers: { s: { command: 'claude', args: ['--key', 'CANARY'] } } }),
    };
    const views = ['claude', 'codex'].map((harness) =>
      one('tools', { native: { harness: 'claude', name: 's' } }, { files, harness }),
    );
    expect(views.map((view) => fates(view)['tool:x'])).toEqual(['always', 'not-projected']);
    expect(JSON.stringify(views)).not.toContain('CANARY');
  });
});

describe('what blocks a launch', () => {
  test('harness-missing says how to install', () => {
    expect(ask({ env: { PATH: '/nowhere:bin' } }).diagnostics).toMatchObject([
      { code: 'harness-missing', fix: expect.stringContaining('npm install') },
    ]);
  });

  test('projection-too-large is for the harness that takes its text in argv', () => {
    const text = '规则 '.repeat(20_000);
    const codesFor = (run) => codesOf(one('instructions', { text }, run));
    for (const harness of ['claude', 'codex']) expect(codesFor({ harness, mode: 'headless' })).toEqual([]);
    for (const [mode, severity] of [
      ['interactive', 'error'],
      [undefined, 'warning'],
    ])
      expect(one('instructions', { text }, { harness: 'codex', mode }).diagnostics).toMatchObject([
        { code: 'projection-too-large', severity },
      ]);
  });

  test('native-invalid names the setting', () => {
    const view = ask({ lists: { profiles: [{ id: 'coder', native: { claude: { permissions: { deny: 'Bash' } } } }] } });
    expect(view.diagnostics).toMatchObject([
      { code: 'native-invalid', message: expect.stringContaining('native.claude.permissions.deny') },
    ]);
  });

  test("secret-found covers the user's own Codex instructions, which are sent again", () => {
    const files = { '~/.codex/config.toml': 'model = "m"\ndeveloper_instructions = """\nfine\nPASSWORD=CANARY\n"""' };
    const view = one('instructions', { text: 'Hi' }, { harness: 'codex', files });
    expect(view.diagnostics).toMatchObject([
      { code: 'secret-found', location: { line: 4 } },
      { code: 'native-secret' },
    ]);
    expect(JSON.stringify(view)).not.toContain('CANARY');
  });
});
