const SKILLS = [
  'name: @\ndescription: %',
  'name: @\ndescription: %',
  'name: @\ndescription: %',
  'description: %',
  'name: "@: Apply it"\ndescription: "% <b> & more"',
  'name: @\ndescription: |\n  %\n  two\nlicense: MIT',
  'name: @\ndescription: % # %',
  'name: @\ndescription: %\ncontinued',
  'name: @\ndescription: %\nargument-hint: [file]',
  'name: @\ndescription: %\ndisable-model-invocation: true',
  `name: @\ndescription: % ${'long '.repeat(190)}end`,
  `name: @\ndescription: % ${'long '.repeat(210)}end`,
  `name: ${'n'.repeat(65)}\ndescription: %`,
];
const AGENTS = [
  'description: %',
  'name: @\ndescription: %',
  'name: Agent @\ndescription: >\n  % <b>\n  two\ntools: Read, Grep\ncolor: red',
  'name: @\ndescription: % # %',
  'name: @\ndescription: %: not YAML',
  'name: @\ndescription: %\ndisable-model-invocation: true',
  'name: %',
];
const NAMES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** Adds plugins, agents, commands, skill folders and switches to a random tree. */
export function addExtras({ chance, pick, canary }, files, _symlinks, env) {
  const written = (forms) => {
    const text = `---\n${pick(forms).replace('@', pick(NAMES)).replaceAll('%', canary)}\n---\nBody.\n`;
    return chance(0.15) ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text;
  };
  const some = (odds, names) => names.filter(() => chance(odds));
  const addSkills = (folder) => {
    for (const name of some(0.4, ['x', 'y', 'deep/z'])) files[`${folder}/${name}/SKILL.md`] = written(SKILLS);
  };
  const addCommands = (folder) => {
    for (const name of some(0.3, [pick(NAMES), 'go', 'deep/c']))
      files[`${folder}/${name}.md`] = chance(0.3) ? `# Title\n\n${canary()}\n` : written(SKILLS);
  };
  const addAgents = (folder) => {
    for (const name of some(0.25, ['a.agent.md', 'b.md', `deep/${pick(NAMES)}.md`]))
      files[`${folder}/${name}`] = written(AGENTS);
  };

  for (const folder of ['repo', 'repo/a', 'repo/a/b', 'plain', 'plain/sub', 'home']) {
    addCommands(`${folder}/.claude/commands`);
    for (const name of some(0.6, ['.github', '.claude'])) addAgents(`${folder}/${name}/agents`);
  }
  addAgents('home/.copilot/agents');
  for (const folder of ['home/.copilot/skills', 'shelf', 'more']) addSkills(folder);

  const [installedPlugins, offered, enabledPlugins, inProject] = [[], [], {}, {}];
  for (const name of some(0.6, ['gamma', 'alpha', 'beta'])) {
    const marketplace = pick(['', 'remote', 'local']);
    const folder =
      marketplace === 'local'
        ? `market/${name}`
        : `home/.copilot/installed-plugins/${marketplace || '_direct'}/${name}`;
    const source = marketplace ? undefined : { source: 'local', path: `{ROOT}/from/${name}` };
    const record = { name, marketplace, source, installed_at: '2026-01-01T00:00:00Z', cache_path: `{ROOT}/${folder}` };
    if (marketplace === 'local') offered.push({ name, source: `./${name}` });
    else installedPlugins.push({ ...record, enabled: chance(0.8) });
    if (marketplace && chance(0.9)) enabledPlugins[`${name}@${marketplace}`] = chance(0.8);
    if (marketplace && chance(0.3)) inProject[`${name}@${marketplace}`] = chance(0.5);
    const paths = chance(0.3) && { skills: ['./own'], agents: './team', commands: './do' };
    files[`${folder}/${pick(['', '.claude-plugin/', '.github/plugin/', '.plugin/'])}plugin.json`] = chance(0.9)
      ? JSON.stringify({ name, ...paths })
      : '{';
    for (const one of ['skills', 'own']) addSkills(`${folder}/${one}`);
    for (const one of ['agents', 'team']) addAgents(`${folder}/${one}`);
    for (const one of ['commands', 'do']) addCommands(`${folder}/${one}`);
  }
  files['market/.github/plugin/marketplace.json'] = JSON.stringify({
    name: 'local',
    owner: { name: 'me' },
    plugins: offered,
  });
  files['home/.copilot/config.json'] = `// Managed by Copilot.\n${JSON.stringify({
    installedPlugins,
    trustedFolders: some(0.5, ['{ROOT}/repo']),
  })}`;
  files['home/.copilot/settings.json'] = JSON.stringify({
    enabledPlugins,
    extraKnownMarketplaces: { local: { source: { source: 'directory', path: '{ROOT}/market' } } },
    disabledSkills: some(0.15, NAMES),
    skillDirectories: some(0.5, ['{ROOT}/shelf']),
  });
  files[`repo/${pick(['.github/copilot', '.claude'])}/${pick(['settings.json', 'settings.local.json'])}`] =
    JSON.stringify({ enabledPlugins: inProject });
  if (chance(0.3)) env.COPILOT_SKILLS_DIRS = '{ROOT}/more';
  if (chance(0.3)) env.SKILL_CHAR_BUDGET = pick(['300', '900', '1500', '2500']);
}
