const GLOBAL = 'home/.config/opencode';
const FOLDERS = [GLOBAL, 'repo/.opencode', 'repo/a/.opencode', 'home/.opencode'];
const NAMES = ['one', 'Two', 'group/three', 'build', 'build', 'explore'];
const DESCRIPTIONS = [
  'description: %',
  'description: %',
  'description: |\n  %\n  <more> & "more"',
  'description: % #cut',
  'description: Use: % #kept',
  'description: %\nunindented',
  'description: %\nmetadata:\n  hint: a (e.g: b)',
  'description: [a] %',
  'other: %',
];
const PERMISSIONS = [
  { task: { one: 'deny' } },
  { task: { '*': 'deny', 'T*': 'allow' } },
  { task: 'deny' },
  { skill: { 'x*': 'deny' } },
  { skill: { '*': 'deny', 'x*': 'ask' } },
  { 'sk*': 'deny' },
];

function addSettings(files, folder, settings) {
  const path = `${folder}/opencode.json`;
  const earlier = JSON.parse(files[path] ?? '{"$schema":"https://opencode.ai/config.json"}');
  files[path] = JSON.stringify({ ...earlier, ...settings });
}

/** Adds agents, prompts, references, skills and switches to a random tree. */
export function addExtras({ chance, pick, canary }, files, _symlinks, env) {
  const description = () => pick(DESCRIPTIONS).replace('%', canary());
  const fields = () => ({
    ...(chance(0.3) && { mode: pick(['primary', 'all']) }),
    ...(chance(0.1) && { disable: true }),
    ...(chance(0.2) && { permission: pick(PERMISSIONS) }),
  });
  const agentFile = () => {
    const lines = Object.entries(fields()).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    // A line with a colon in its value changes how OpenCode reads front matter that is broken.
    return `---\n${[lines.length ? `description: ${canary()}` : description(), ...lines].join('\n')}\n---\n\n${canary()}\n`;
  };
  for (const folder of FOLDERS) {
    for (const name of new Set([pick(NAMES), pick(NAMES)]))
      if (chance(0.6)) files[`${folder}/${pick(['agent', 'agents'])}/${name}.md`] = agentFile();
    const name = `x${FOLDERS.indexOf(folder)}`;
    if (chance(0.6)) files[`${folder}/skills/${name}/SKILL.md`] = `---\nname: ${name}\n${description()}\n---\n`;
  }
  Object.assign(env, { NOTES: 'mine', WORDS: canary() });
  for (const folder of [GLOBAL, 'repo', 'repo/.opencode']) {
    files[`${folder}/text.txt`] = `${canary()}\n`;
    const text = () => pick([canary(), '{file:./text.txt}', 'Say {env:WORDS}']);
    addSettings(files, folder, {
      ...(chance(0.5) && { agent: { [pick(NAMES)]: { description: text(), prompt: text(), ...fields() } } }),
      ...(chance(0.2) && { permission: pick(PERMISSIONS) }),
      ...(chance(0.1) && { tools: { [pick(['skill', 'task'])]: false } }),
      ...(chance(0.2) && { instructions: ['~/{env:NOTES}.md'] }),
      ...(chance(0.2) && { references: { [pick(['docs', 'notes'])]: { path: './docs', description: canary() } } }),
    });
  }
  if (chance(0.15)) {
    files[`${GLOBAL}/modes/lead.md`] = `---\ndescription: ${canary()}\n---\n${canary()}`;
    addSettings(files, GLOBAL, { default_agent: 'lead' });
  }
  if (chance(0.1)) env.OPENCODE_PERMISSION = JSON.stringify(pick(PERMISSIONS));
}
