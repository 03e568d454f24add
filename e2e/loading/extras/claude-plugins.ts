const STORE = 'home/.claude/plugins';

/** Plugins that are installed, read live from a folder, or lie among the skills. Some are broken or switched off. */
export function addPlugins({ chance, pick, canary }, parts, files, set) {
  const write = (path, value) => (files[path] = JSON.stringify(value));
  const [entries, installed] = [{ cached: [], live: [] }, {}];

  for (const name of ['p1', 'p0', 'p2'].filter(() => chance(0.6))) {
    const market = pick(['cached', 'cached', 'cached', 'live', 'skills-dir']);
    const id = `${name}@${market}`;
    const root = {
      cached: `${STORE}/cache/cached/${name}/1`,
      live: `market/${name}`,
      'skills-dir': `${pick(['home', 'home', 'repo'])}/.claude/skills/${name}`,
    }[market];
    for (let count = pick([1, 4, 8]); count > 0; count--) {
      const [path, text] = pick([parts.agent, parts.skill, parts.skill, parts.command, parts.style])();
      files[`${root}/${path}`] = text;
    }
    const extra = (make) => {
      const [path, text] = make();
      files[`${root}/more/${path}`] = text;
      return `./more/${path}`;
    };
    const server = (key) => ({ [key]: parts.server(`plugin:${name}:${key}`) });
    const declared = () =>
      pick([
        () => ({ skills: extra(parts.skill).replace(/\/[^/]+\/SKILL.md/, '') }),
        () => ({ skills: [extra(parts.skill).replace('/SKILL.md', '')] }),
        () => ({ commands: [extra(parts.command)] }),
        () => ({ agents: [extra(parts.agent)] }),
        () => ({ hooks: parts.hooks() }),
        () => ({ mcpServers: server('inline') }),
      ])();
    if (chance(0.15)) files[`${root}/SKILL.md`] = `---\nname: whole\ndescription: ${canary()}\n---\n`;
    if (chance(0.4)) write(`${root}/hooks/hooks.json`, { hooks: parts.hooks() });
    if (chance(0.3)) write(`${root}/.mcp.json`, chance(0.5) ? server('db') : { mcpServers: server('db') });
    if (chance(0.05)) write(`${root}/settings.json`, { agent: 'one' });
    if (chance(0.05)) files[`${root}/${pick(['hooks/hooks.json', '.mcp.json'])}`] = '{';

    const faults = [{ name: 'a b' }, { agents: './agents' }, { skills: 'skills' }, { dependencies: ['p1'] }];
    const manifest = `${root}/.claude-plugin/plugin.json`;
    if (chance(0.85)) write(manifest, { name, ...(chance(0.4) && declared()), ...(chance(0.1) && pick(faults)) });
    if (chance(0.05)) files[manifest] = '{"name":';
    if (chance(0.95))
      entries[market]?.push({ name, source: `./${name}`, ...(chance(0.2) && { strict: chance(0.5), ...declared() }) });
    const scope = chance(0.8) ? { scope: 'user' } : { scope: 'project', projectPath: '{ROOT}/repo' };
    if (market === 'cached' && chance(0.95))
      installed[id] = [{ ...scope, installPath: `{ROOT}/${root}`, version: '1' }];
    for (const odds of [0.95, 0.4]) if (chance(odds)) set('enabledPlugins', { [id]: chance(0.85) });
  }

  const places = { cached: `${STORE}/marketplaces/cached`, live: 'market' };
  const sources = {
    cached: { source: 'github', repo: 'example/cached' },
    live: { source: 'directory', path: '{ROOT}/market' },
  };
  const known = {};
  for (const [name, place] of Object.entries(places)) {
    write(`${place}/.claude-plugin/marketplace.json`, { name, owner: { name: 'o' }, plugins: entries[name] });
    known[name] = { source: sources[name], installLocation: `{ROOT}/${place}`, lastUpdated: '2026-01-01T00:00:00Z' };
  }
  write(`${STORE}/known_marketplaces.json`, known);
  write(`${STORE}/installed_plugins.json`, { version: 2, plugins: installed });
}
