import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { storyManifest as story } from './home';
import { createWorld } from './world';

const swap = (from, to) => {
  if (!story.includes(from)) throw new Error(`The story has no ${from}`);
  return story.replaceAll(from, to);
};

test.each([
  ['a BOM and CRLF', `\uFEFF${swap('\n', '\r\n')}`],
  ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${swap('\n', '\r\n')}`, 'utf16le')],
  ['JSON indented with tabs', JSON.stringify(parse(story), null, '\t')],
  ['comments and document markers', `# Mine\n---\n${story}\n---\n`],
  [
    'anchors',
    swap('facts: { cpu: 2, memory: 2 GB }', 'facts: { <<: *small }').replace(
      'resources:',
      'x-small: &small { cpu: 2, memory: 2 GB }\nresources:',
    ),
  ],
  ['empty lists', `${swap('    ssh: server-b', '    ssh: server-b\n    tools: []\n    tags:')}\nskills:\n`],
  ['quoted numbers', swap('cpu: 2', 'cpu: "2"').replace('version: 1', 'version: "1"')],
  ['slashed dates', swap('2026-12-20', '2026/12/20')],
  ['dates that read one way only', swap('2026-12-20', '20.12.2026').replace('20.12.2026', 'Dec 20, 2026')],
  ['timestamps', swap('2026-12-20', '2026-12-20T23:30:00-05:00')],
  ['yes for true', swap('global: true', 'global: yes')],
  ['a bare tag', swap('tags: [deploy]', 'tags: deploy')],
  ['no-break spaces from a web page', story.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
])("a manifest with %s gives the clean file's result", async (_, variant) => {
  const world = await createWorld();
  const digests = async () => [
    (await world.explain('profile=coder')).digest,
    (await world.explain('profile=reviewer')).digest,
  ];
  const clean = await digests();
  await world.ok('POST', '/v1/apply?prune=true', 'version: 1');
  await world.ok('POST', '/v1/apply', variant);
  expect(await digests()).toEqual(clean);
});

test('values are kept as typed', async () => {
  const { ok, get } = await createWorld({ story: false });
  await ok(
    'POST',
    '/v1/apply',
    'version: 1\nprojects:\n- {id: 007, root: ~, facts: {python: 3.10, port: 22, country: NO, sha: 1e10}, env: {DEBUG: true}}',
  );
  expect(await get('/v1/projects/007')).toEqual({
    id: '007',
    root: '~',
    facts: { python: '3.10', port: 22, country: 'NO', sha: '1e10' },
    env: { DEBUG: 'true' },
  });
});

test.each([
  ['an ambiguous date', swap('2026-12-20', '03/04/2026'), 10, /03\/04\/2026 is ambiguous/],
  ['a duplicate key', swap('    ssh: server-a', '    ssh: server-a\n    ssh: other'), 9, /duplicate/],
  ['a tab indent', swap('    ssh: server-a', '\tssh: server-a'), 8, /tab/],
  ['a duplicate id', swap('id: server-b', 'id: server-a'), 11, /already declared on line 4/],
  ['an unknown key', swap('purpose: API', 'purpos: API'), 13, /resources\[1\].purpos: Unknown key/],
  ['an unknown reference', swap('staging: server-a', 'staging: server-c'), 50, /no resource "server-c"/],
  ['an unquoted colon', swap('Staging for', 'Staging: for'), 6, /holds ": "/],
  ['an unquoted star', swap('tags: [deploy]', 'globs: [*.ts]'), 26, /alias/],
  ['an unquoted bang', swap('text: Do not', 'text: !important Do not'), 23, /tag/],
  ['Latin-1', Buffer.from(swap('Staging for', 'Étape for'), 'latin1'), 6, /not UTF-8/],
  ['a no-break space', swap('ssh: server-a', 'ssh:\u00a0server-a'), 8, /no-break space/],
  ['a Markdown fence', `\`\`\`yaml\n${story}\`\`\``, 1, /Markdown fence/],
  ['no version', swap('version: 1\n', ''), 2, /must be 1/],
])('%s is refused with its line and cause, and nothing is applied', async (_, manifest, line, cause) => {
  const { call, get } = await createWorld({ story: false });
  expect((await call('POST', '/v1/apply', manifest)).body).toMatchObject({
    line,
    detail: expect.stringMatching(cause),
    fix: expect.any(String),
  });
  expect(await get('/v1/export')).toEqual({ version: 1 });
});

test('an alias bomb is refused', async () => {
  const { call } = await createWorld({ story: false });
  const levels = Array.from(
    { length: 12 },
    (_, level) => `x-${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
  );
  expect((await call('POST', '/v1/apply', ['version: 1', 'x-0: &a0 [x]', ...levels].join('\n'))).body.detail).toMatch(
    /aliases/,
  );
});

describe('apply', () => {
  test('changes nothing the second time, or in a dry run', async () => {
    const { ok, get } = await createWorld();
    const before = await get('/v1/export');
    expect(await ok('POST', '/v1/apply', story)).toMatchObject({ created: [], updated: [], deleted: [] });
    expect(
      (await ok('POST', '/v1/apply?dryRun=true&prune=true', { version: 1, resources: [{ id: 'server-b' }] })).deleted,
    ).toHaveLength(11);
    expect(await get('/v1/export')).toEqual(before);
  });

  test('does not prune what a kept entry needs', async () => {
    const { call } = await createWorld();
    const reply = await call('POST', '/v1/apply?prune=true', {
      version: 1,
      projects: [{ id: 'p', root: '~', bindings: { a: 'server-a' } }],
    });
    expect(reply.body.code).toBe('reference-unknown');
  });

  test.each(['json', 'yaml'])('takes back a %s export whole', async (format) => {
    const [first, second] = [await createWorld(), await createWorld({ story: false })];
    await first.patch('resources/server-b', {
      facts: { v: '3.10', n: 3.1, no: 'null', tilde: '~', lines: ' a\n\u00a0b\n' },
    });
    await second.ok('POST', '/v1/apply', (await first.call('GET', `/v1/export?format=${format}`)).text);
    expect(await second.get('/v1/export')).toEqual(await first.get('/v1/export'));
  });
});
