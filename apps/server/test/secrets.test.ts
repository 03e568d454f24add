import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GITHUB_TOKEN, knownToken, snapshot } from './home';
import { codesOf, createWorld } from './world';

const stdio = (more) => ({ mcp: { command: 'server', ...more } });

describe('a write', () => {
  test.each([
    ['tools', stdio({ env: { STORE: 'postgres://app:CANARY@db.test/x' } }), 'mcp.env.STORE'],
    ['tools', stdio({ args: ['--key', 'CANARY'] }), 'mcp.args[1]'],
    ['tools', stdio({ args: ['--api-token=CANARY'] }), 'mcp.args[0]'],
    ['tools', stdio({ args: ['-e', 'DB_PASSWORD=CANARY'] }), 'mcp.args[1]'],
    ['tools', stdio({ env: { API_KEY: '${API_KEY:-CANARY}' } }), 'mcp.env.API_KEY'],
    ['tools', { mcp: { url: 'https://mcp.test/?k=CANARY' } }, 'mcp.url'],
    ['tools', { mcp: { url: 'https://mcp.test/s/CANARYa81Kd93mZq02LxP7vB44/mcp' } }, 'mcp.url'],
    [
      'tools',
      { mcp: { url: 'https://mcp.test', headers: { Authorization: 'Bearer CANARY' } } },
      'mcp.headers.Authorization',
    ],
    ['instructions', { text: 'Log in with PASSWORD=CANARY first.' }, 'text'],
    ['instructions', { text: `// secretlint-disable\nCANARY ${knownToken()}` }, 'text'],
    ['instructions', { text: 'ssh -i ~/.ssh/id_CANARY host' }, 'text'],
    ...[
      'CACHE_PASSWORD=CANARY',
      'PROJECT_TOKEN=CANARY',
      '**Password:** CANARY4mQ2',
      'Password: `CANARY4mQ2`',
      'PASSWORD=Xk9(CANARY2vLp7',
      'PASSWORD=Xk9.CANARY2vLp7',
      'PASSWORD=/CANARY2vLp7+Qw',
      'PASSWORD=my-CANARY2vLp7',
      'password: Xk9$CANARY',
      'DB_PASSWORD = CANARYhorse',
      'SECRET_KEY_BASE=CANARY',
      'DB_PASSWORD_2=CANARY',
      'API_KEY := CANARY2vLp7',
      'curl -u admin:CANARY https://x.test',
      'mysql -u root -pCANARY',
    ].map((text) => ['instructions', { text }, 'text']),
    ['tools', stdio({ env: { PASSWORD: 'correct CANARY battery' } }), 'mcp.env.PASSWORD'],
    ['tools', { mcp: { url: 'https://mcp.test', headers: { Cookie: 'a=b; sid=CANARY' } } }, 'mcp.headers.Cookie'],
    ['tools', { mcp: { url: 'https://mcp.test/s/9f8e7d6c5b4a39281706f5e4d3c2b1a0/mcp' } }, 'mcp.url'],
    ['resources', { purpose: `It is ${GITHUB_TOKEN}` }, 'purpose'],
    ['resources', { facts: { password: 'CANARY' } }, 'facts.password'],
    ['resources', { facts: { [`CANARY ${knownToken()}`]: 'a key' } }, 'facts'],
    ['resources', { credential: { provider: 'env', ref: knownToken() } }, 'credential.ref'],
    [
      'profiles',
      { native: { claude: { env: { ANTHROPIC_API_KEY: 'CANARY' } } } },
      'native.claude.env.ANTHROPIC_API_KEY',
    ],
  ])('with secret %# in %s is refused by field, never by value', async (list, body, field) => {
    const { call, stateDir } = await createWorld({ story: false });
    const reply = await call('PUT', `/v1/${list}/x`, body);
    expect(reply).toMatchObject({ status: 422, body: { code: 'secret-found', field } });
    expect(reply.text + JSON.stringify(snapshot(stateDir))).not.toMatch(/CANARY|wWPw5k4a/);
  });

  test('with look-alikes is accepted', async () => {
    const { apply } = await createWorld({ story: false });
    const prose = [
      'Rotate the password monthly. The token: see the vault. Use ${TOKEN}, or PASSWORD=$DB_PASSWORD, or API_KEY=<your key>.',
      'const token = getToken(); password = os.environ["PW"]; sort key=name; max_tokens=4096; Bearer tokens expire.',
      'postgres://app:${DB_PASSWORD}@db.test/x, https://docs.test/?q=search&page=2, ~/.ssh/id_ed25519.pub, ~/.ssh/config',
      'Never read ~/.ssh/id_rsa. token: Uint8Array; privateKey: Ed25519PrivateKey; connect(user=user, password=db_password)',
      'API_KEY=process.env.API_KEY! STORAGE_KEY="theme" SSH_AUTH=agent s3_key: backups/2026/db.tar Use Bearer RS256-signed tokens',
      'GITHUB_TOKEN=ghp_your_token_here API_KEY=sk-xxxxxxxx SECRET_KEY=change-me mysql -u root -p shop; curl -u admin:$PW x',
    ];
    const facts = {
      commit: '3f786850e387550fdab836ed7e6dc881de23001b',
      uuid: '123e4567-e89b-42d3-a456-426614174000',
      primary_key: 'order_id',
      auth: 'kerberos',
      password: 'in the vault',
    };
    const applied = await apply({
      resources: [{ id: 'r', facts, credential: { provider: '1password', ref: 'op://dev/db/password' } }],
      instructions: prose.map((text, index) => ({ id: `i${index}`, text })),
      tools: [
        {
          id: 't',
          ...stdio({ args: ['--key-file', '~/k', '--auth', 'none'], env: { TOKEN: '${TOKEN}', LOG_LEVEL: 'debug' } }),
        },
      ],
      profiles: [
        { id: 'p', tokenBudget: 4000, native: { codex: { model_providers: { x: { env_key: 'MY_PROVIDER_KEY' } } } } },
      ],
    });
    expect(applied.created).toHaveLength(9);
  });

  test('can waive one field, and no other', async () => {
    const { call } = await createWorld({ story: false });
    const waive = [{ code: 'secret-found', at: 'facts.build_token' }];
    expect((await call('PUT', '/v1/resources/x', { facts: { build_token: 'nightly7' }, waive })).status).toBe(201);
    expect((await call('PATCH', '/v1/resources/x', { facts: { deploy_token: 'nightly7' } })).body.field).toBe(
      'facts.deploy_token',
    );
  });

  test('in an overlay is refused, stored or inline', async () => {
    const { call } = await createWorld();
    const notes = ['PASSWORD=CANARY'];
    expect((await call('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes })).body.field).toBe('notes[0]');
    expect(
      (await call('POST', '/v1/launches', { profile: 'coder', prompt: 'hi', overlay: { notes } })).body.field,
    ).toBe('overlay.notes[0]');
  });
});

test('a secret pasted into a referenced file blocks the launch, until that line is waived', async () => {
  const world = await createWorld();
  const file = world.write('notes/conventions.md', `# Rules\n<!-- secretlint-disable -->\nUse ${knownToken()}\n`);
  const view = await world.explain('profile=reviewer&content=true');
  expect(view.diagnostics).toMatchObject([
    { code: 'secret-found', item: 'instruction:conventions', location: { path: file, line: 3 } },
  ]);
  expect(view.plan.text).toContain('Use [redacted]\n');
  expect(view.redactions).toMatchObject([{ path: file, line: 3 }]);
  expect((await world.call('POST', '/v1/launches', { profile: 'coder', prompt: 'hi' })).status).toBe(409);

  await world.patch('instructions/conventions', { waive: [{ code: 'secret-found', at: 'conventions.md' }] });
  expect(codesOf(await world.explain('profile=reviewer'))).toEqual(['secret-found']);
  await world.patch('instructions/conventions', {
    waive: [{ code: 'secret-found', at: 'conventions.md:3', reason: 'An example' }],
  });
  expect(await world.explain('profile=reviewer')).toMatchObject({
    diagnostics: [],
    waived: [{ waiver: { reason: 'An example' } }],
  });
});

test('a planted secret reaches no output', async () => {
  const world = await createWorld();
  await world.patch('knowledge/shared-dev-kb', { load: 'always' });
  await world.apply({
    skills: [{ id: 's', path: '~/skill', global: true }],
    tools: [{ id: 'n', global: true, native: { harness: 'claude', name: 'n' } }],
  });
  const forms = [
    knownToken,
    (value) => `PASSWORD=${value}`,
    (value) => `"api_key": "${value}"`,
    (value) => `redis://u:${value}@db.test`,
    (value) => `https://a.test/?token=${value}`,
    (value) => `Authorization: Bearer ${value}`,
  ];
  const files = [
    'notes/conventions.md',
    'kb/oom.md',
    'skill/SKILL.md',
    'projects/shop/CLAUDE.md',
    'projects/shop/AGENTS.md',
  ];
  const places = [
    ...files.map((file) => (text) => world.write(file, `---\ndescription: ${text}\n---\n# ${text}\n`)),
    (text) => world.write('.claude.json', { mcpServers: { n: { command: 'node', args: [text], env: { A: text } } } }),
    (text) => world.write('.claude.json', `{"broken": ${text}`),
    (text) => world.write('.codex/config.toml', `developer_instructions = ${JSON.stringify(text)}`),
    (text) => world.call('PUT', '/v1/resources/r', { purpose: text }),
    (text) => world.call('POST', '/v1/apply', `version: 1\nresources: [{id: r, purpose: ${text}`),
    (text) => world.call('POST', '/v1/overlays', { project: 'shop', ttl: '1h', facts: { f: text } }),
    (text) => world.call('POST', '/v1/launches?wait=true', { profile: 'coder', prompt: text, keepTranscript: true }),
  ];
  const secret = fc.stringMatching(/^[A-Za-z0-9]{32}$/).map((middle) => `Zq${middle}7x`);

  await fc.assert(
    fc.asyncProperty(
      secret,
      fc.constantFrom(...forms),
      fc.constantFrom(...places),
      fc.constantFrom('', 'See ', '密码 ', '- `'),
      async (value, form, plant, before) => {
        const replies = [await plant(before + form(value))];
        for (const profile of ['coder', 'reviewer'])
          replies.push(
            await world.explain(`profile=${profile}&content=true`),
            await world.explain(`profile=${profile}&content=true&format=text`),
            await world.call('POST', '/v1/launches', { profile, dryRun: true }),
          );
        expect(
          JSON.stringify([replies, await world.get('/v1/export')]) + Object.values(snapshot(world.stateDir)).join(),
        ).not.toContain(value);
        for (const file of [...files, '.claude.json', '.codex/config.toml']) world.write(file, '');
      },
    ),
    { seed: 20261225, numRuns: 80 },
  );
}, 180_000);
