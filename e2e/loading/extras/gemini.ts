import { hash } from 'node:crypto';

const SKILLS = [
  'name: @\ndescription: %',
  'name: @\ndescription: %',
  'name: "@: x"\ndescription: "% <b> & more"',
  'name: @\ndescription: |\n  %\n\n\n  two',
  'name: @\ndescription: >\n  %\n  two\nlicense: MIT',
  'name: @\ndescription: %\ncontinued %\nother: a',
  'name: @\ndescription: "%"\nmetadata:\n  key: a (e.g: b)',
  'name: @\ndescription: % # %',
  'Name: @\nDescription: %: in ${extensionPath}',
  'name: @\ndescription: %\ndisable-model-invocation: true',
];
const AGENTS = [
  'name: @\ndescription: %',
  'name: @\ndescription: %',
  'name: @\ndescription: |\n  %\n  two\ntools: [read_file, "mcp_*"]\nmax_turns: 3',
  'name: @\ndescription: % # %',
  'name: @\ndescription: %: not YAML',
  'name: @\ndescription: %\ncolor: red',
  'name: @\ndescription: %\ntools: Read, Grep',
  'name: @\ndescription: %\ntools: [Read]',
  'name: Upper\ndescription: %',
  'name: generalist\ndescription: %',
];
const NAMES = ['one', 'two', 'three', 'four', 'five'];
const PROJECTS = ['repo', 'repo/a/b', 'plain/sub'];

/** Adds extensions, subagents, base prompts, memories and switches to a random tree. */
export function addExtras({ chance, pick, canary }, files, _symlinks, env) {
  const written = (forms) => {
    const text = `---\n${pick(forms).replace('@', pick(NAMES)).replaceAll('%', canary)}\n---\nBody.\n`;
    return chance(0.15) ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text;
  };
  const addSkillsAndAgents = (folder) => {
    if (chance(0.6)) files[`${folder}/skills/${pick(['x/', 'x/', 'x/', ''])}SKILL.md`] = written(SKILLS);
    const paths = ['a.md', 'b.md', '_c.md', 'deep/d.md'].filter(() => chance(0.4)).map((n) => `${folder}/agents/${n}`);
    for (const path of paths) files[path] = written(AGENTS);
    return paths;
  };
  const switches = () => ({
    ...(chance(0.3) && { skills: chance(0.8) ? { disabled: [pick(NAMES).toUpperCase()] } : { enabled: false } }),
    ...(chance(0.3) && { agents: { overrides: { [pick(NAMES)]: { enabled: chance(0.2) } } } }),
    ...(chance(0.05) && { experimental: { enableAgents: false } }),
  });
  const included = () => chance(0.3) && { includeDirectories: [pick(['{ROOT}/repo/other', '~/notes', '..'])] };

  const enablement = {};
  for (const name of ['alpha', 'beta', 'gamma'].filter(() => chance(0.6))) {
    const installed = `home/.gemini/extensions/${name}`;
    const type = pick(['local', 'local', 'link', 'git']);
    const folder = type === 'link' ? `linked/${name}` : installed;
    const source = type === 'git' ? `https://example.invalid/me/${name}` : `{ROOT}/linked/${name}`;
    files[`${installed}/.gemini-extension-install.json`] = JSON.stringify({ type, source });
    const contextFileName = pick([undefined, undefined, 'RULES.md', ['RULES.md', 'GEMINI.md']]);
    files[`${folder}/gemini-extension.json`] = chance(0.85)
      ? JSON.stringify({ name, version: '1.0.0', contextFileName })
      : pick(['{', JSON.stringify({ name }), JSON.stringify({ name: 'a b', version: '1' })]);
    for (const file of ['GEMINI.md', 'RULES.md']) files[`${folder}/${file}`] = `${canary()}\n\n\n\nMore.\n`;
    addSkillsAndAgents(folder);
    const rule = () => pick(['!{ROOT}/*', '!{ROOT}/repo/', '!{ROOT}/repo/a/*', '{ROOT}/repo/*', '!{ROOT}/home/*']);
    if (chance(0.4)) enablement[name] = { overrides: [rule(), rule()] };
  }
  files['home/.gemini/extensions/extension-enablement.json'] = JSON.stringify(enablement);

  addSkillsAndAgents('home/.gemini');
  files['home/notes/GEMINI.md'] = canary();
  files['repo/other/notes.txt'] = '';
  files['home/.gemini/settings.json'] = JSON.stringify({
    ...switches(),
    context: { ...included(), ...(chance(0.1) && { memoryBoundaryMarkers: pick([[], ['n.md', '.git']]) }) },
    ...(chance(0.2) && { security: pick([{ blockGitExtensions: true }, { allowedExtensions: ['alpha|beta'] }]) }),
  });

  const [acknowledged, projects] = [{}, {}];
  for (const [index, folder] of PROJECTS.entries()) {
    const seen = addSkillsAndAgents(`${folder}/.gemini`).filter(() => chance(0.7));
    acknowledged[`{ROOT}/${folder}`] = Object.fromEntries(
      seen.map((path) => [/name: (\w+)/.exec(files[path])[1], hash('sha256', files[path])]),
    );
    const path = `${folder}/.gemini/settings.json`;
    const { context } = JSON.parse(files[path] ?? '{}');
    files[path] = JSON.stringify({ ...switches(), context: { ...context, ...included() } });
    projects[`{ROOT}/${folder}`] = `p${index}`;
    for (const name of ['MEMORY.md', 'GEMINI.md'])
      if (chance(0.4)) files[`home/.gemini/tmp/p${index}/memory/${name}`] = `${canary()}\n\n\n\n- A note.\n`;
  }
  files['home/.gemini/acknowledgments/agents.json'] = JSON.stringify(acknowledged);
  files['home/.gemini/projects.json'] = JSON.stringify({ projects });

  env.GEMINI_MODEL = pick(['gemini-2.5-pro', 'gemini-3-pro-preview']);
  if (chance(0.25)) {
    const lists = () => pick(['${AgentSkills}', '${SubAgents}', '${AvailableTools}', 'Use ${read_file_ToolName}.']);
    files['home/base.md'] = [canary(), lists(), canary(), lists()].join('\n\n\n');
    if (chance(0.5)) env.GEMINI_SYSTEM_MD = '~/base.md';
    else files['home/.gemini/.env'] = 'GEMINI_SYSTEM_MD={ROOT}/home/base.md\n';
  }
}
