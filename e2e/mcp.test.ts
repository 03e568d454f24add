import { describe, expect, test } from 'vitest';
import { snapshot } from '../apps/server/test/home';
import { itemOf } from '../apps/server/test/world';
import { httpWitness, stdioWitness } from './mcp-servers';
import { AGENTS, launchOnWire, realWorld } from './real';

/** Gives `harness` a server of the user's own. */
function configure(world, harness, name, { command, args, env = {} }) {
  if (harness === 'claude') return world.write('.claude.json', { mcpServers: { [name]: { command, args, env } } });
  const variables = Object.entries(env).map(([key, value]) => `${key} = "${value}"\n`);
  return world.append(
    '.codex/config.toml',
    `\n[mcp_servers.${name}]\ncommand = "${command}"\nargs = ${JSON.stringify(args)}\nrequired = true\n[mcp_servers.${name}.env]\n${variables.join('')}`,
  );
}

/** Launches, and also returns all that Bindery held and showed while it ran. */
async function launchWatched(world, profile) {
  let files;
  const watch = () => ((files = snapshot(world.stateDir)), { text: 'ok' });
  const launched = await launchOnWire(world, { profile }, [watch]);
  const view = await world.explain(`profile=${profile}&content=true`);
  return { ...launched, view, held: JSON.stringify([files, view]) };
}

describe.each(AGENTS)('MCP servers in the real $harness', ({ profile, harness, mcp }) => {
  const other = harness === 'claude' ? 'codex' : 'claude';

  test('a stdio server gets kept, defaulted and renamed variables, and its folder', async () => {
    const world = await realWorld({ env: { A: 'CANARY_a', OTHER: 'CANARY_other "quoted"' } });
    const { command, seen } = stdioWitness(world);
    const env = { A: '${A}', B: '${B:-eu}', TOKEN: '${OTHER}', MODE: 'ro' };
    await world.apply({
      tools: [
        { id: 'plain', global: true, mcp: { command, args: ['plain', 'two words', '$(id)'], env } },
        { id: 'moved', global: true, mcp: { command, args: ['moved'], env: { A: '${A}' }, cwd: 'project:docs' } },
      ],
    });
    const { held } = await launchWatched(world, profile);

    expect(seen('plain')).toMatchObject({
      args: ['plain', 'two words', '$(id)'],
      env: { A: 'CANARY_a', B: 'eu', TOKEN: 'CANARY_other "quoted"', MODE: 'ro' },
    });
    expect(seen('moved')).toMatchObject({ cwd: `${world.shop}/docs`, env: { A: 'CANARY_a' } });
    expect(held).not.toContain('CANARY_');
  });

  test('an HTTP server gets its three headers', async () => {
    const world = await realWorld({ env: { T: 'CANARY_bearer', ORG: 'CANARY_org' } });
    const { url, headers } = await httpWitness();
    await world.apply({
      tools: [
        {
          id: 'wiki',
          global: true,
          mcp: { url, headers: { Authorization: 'Bearer ${T}', 'X-Org': '${ORG}', 'X-Mode': 'ro' } },
        },
      ],
    });
    const { first, held } = await launchWatched(world, profile);

    expect(first).toContain('mcp__wiki');
    expect(headers.at(-1)).toMatchObject({
      authorization: 'Bearer CANARY_bearer',
      'x-org': 'CANARY_org',
      'x-mode': 'ro',
    });
    expect(held).not.toContain('CANARY_');
  });

  test("awkward names stay distinct, and nothing merges with the user's server", async () => {
    const world = await realWorld();
    const { command, seen } = stdioWitness(world);
    configure(world, harness, 'notes', { command, args: ['users'], env: { USERS_ONLY: 'yes' } });
    const ids = ['team wiki', 'team.wiki', 'team-wiki', 'team_wiki', '知识库', 'notes'];
    await world.apply({
      tools: ids.map((id, index) => ({ id, global: true, autoApprove: true, mcp: { command, args: [`s${index}`] } })),
    });
    const view = await world.explain(`profile=${profile}`);
    const names = ids.map((id) => itemOf(view, `tool:${id}`).nativeName);
    const { record } = await launchOnWire(
      world,
      { profile },
      names.map((name, index) => mcp(name, `s${index}_lookup`)),
    );

    const results = (await world.events(record.id)).filter(({ type }) => type === 'run.tool_result');
    expect(results.map(({ payload }) => payload.text)).toEqual(ids.map(() => 'No results.'));
    expect(seen('users').env.USERS_ONLY).toBe('yes');
    expect(seen('s5').env.USERS_ONLY).toBeUndefined();
  });

  test("the other harness's server is translated, with its values kept out of Bindery", async () => {
    const world = await realWorld();
    const { command, seen } = stdioWitness(world);
    configure(world, other, 'tracker', {
      command,
      args: ['tracker', 'CANARY_arg'],
      env: { PLAIN_NAME: 'CANARY_pasted' },
    });
    await world.apply({ tools: [{ id: 'tracker', global: true, native: { harness: other, name: 'tracker' } }] });
    const { first, held } = await launchWatched(world, profile);

    expect(first).toContain('mcp__tracker');
    expect(seen('tracker')).toMatchObject({ args: ['tracker', 'CANARY_arg'], env: { PLAIN_NAME: 'CANARY_pasted' } });
    expect(held).not.toContain('CANARY_');
  });

  test("the user's own server is approved when selected, and switched off when excluded", async () => {
    const world = await realWorld();
    configure(world, harness, 'deploy', { command: world.path('bin/tiny-mcp'), args: ['deploy'] });
    await world.apply({
      tools: [{ id: 'deploy', global: true, autoApprove: true, native: { harness, name: 'deploy' } }],
    });
    const selected = await launchOnWire(world, { profile }, [mcp('deploy', 'deploy_lookup')]);
    expect(selected.last).toContain('No results.');

    await world.patch('tools/deploy', { global: false });
    await world.patch(`profiles/${profile}`, { exclude: ['tool:deploy'] });
    const excluded = await launchOnWire(world, { profile });
    expect(excluded.first).not.toContain('mcp__deploy');
  });
});
