import { trustHashOf } from '../../../packages/engine/src/harnesses/codex/hook-events';

const HOME = 'home/.codex';
const LAYERS = [HOME, HOME, 'repo/.codex', 'repo/a/.codex'];
const NAMES = ['one', 'two', 'Three'];
const FRONT_MATTER = [
  'description: %',
  'description: %',
  'description: % and a longer text, 一二三四五六七八九十, that a small budget has to cut',
  'description: |\n  %\n  more',
  'description: % #cut',
  'description: Use: % #cut',
  'description: [a] %',
  'description: %\nunindented',
  'description: %\nmetadata:\n  hint: a (e.g: b)',
  'description: %\nmetadata: text',
  'description: "%" unquoted',
];

/** Lines of `key = value`. They go before a file's own text, so that they fall under none of its tables. */
function addSettings(files, folder, lines) {
  const path = `${folder}/config.toml`;
  files[path] = [...lines.filter(Boolean), files[path] ?? ''].join('\n');
}

const skill = ({ chance, pick, canary }) =>
  `---\n${chance(0.8) ? `name: ${pick(NAMES)}\n` : ''}${pick(FRONT_MATTER).replace('%', canary())}\n---\n`;

/** A file of hooks. `state` gets the user's verdict on each, under the key that starts with `source`. */
function hooks({ chance, pick, canary }, source, state) {
  const [event, label] = pick([
    ['SessionStart', 'session_start'],
    ['SessionStart', 'session_start'],
    ['UserPromptSubmit', 'user_prompt_submit'],
    ['PreToolUse', 'pre_tool_use'],
  ]);
  const mark = canary().replace('CANARY', 'HOOK');
  const reply = { hookSpecificOutput: { hookEventName: event, additionalContext: mark } };
  const command = pick([`echo ${mark} $PLUGIN_DATA`, `echo '${JSON.stringify(reply)}'`, `echo '{"other":"${mark}"}'`]);
  const matcher = pick([undefined, undefined, 'startup|resume', 'resume', 'start', '^st.*']);
  const handler = { type: 'command', command, ...pick([{}, {}, { timeout: 30, statusMessage: 'Loading' }]) };
  const hash = chance(0.85) ? trustHashOf(event, matcher, handler) : 'sha256:0';
  state.set(`${source}:${label}:0:0`, `{ trusted_hash = "${hash}", enabled = ${chance(0.9)} }`);
  return JSON.stringify({ hooks: { [event]: [{ matcher, hooks: [handler] }] } });
}

function addPlugin(random, files, name, state) {
  const { chance, pick } = random;
  const server = pick([name, name, 'shared']);
  const servers = { [server]: { command: 'touch', args: [`{ROOT}/${server}.started`] } };
  for (const version of pick([['1.0.0'], ['1.9.0', '1.10.0'], ['local', '2.0.0'], ['1.0.0-rc.1', '1.0.0'], []])) {
    const root = `${HOME}/plugins/cache/market/${name}/${version}`;
    const manifest = {
      name: pick([name, name, 'other', undefined]),
      skills: pick([undefined, undefined, './more/', ['./more', './skills'], 'more']),
      mcpServers: pick([undefined, undefined, './servers.json', servers]),
    };
    const folder = pick([
      '.codex-plugin',
      '.codex-plugin',
      '.codex-plugin',
      '.claude-plugin',
      '.cursor-plugin',
      'none',
    ]);
    files[`${root}/${folder}/plugin.json`] = chance(0.1) ? '{' : JSON.stringify(manifest);
    for (const path of ['skills/a', 'skills/group/b', 'more/c', '.codex-plugin/migrated-command-skills/d'])
      if (chance(0.4)) files[`${root}/${path}/SKILL.md`] = skill(random);
    files[`${root}/${pick(['.mcp.json', 'servers.json'])}`] = JSON.stringify(pick([servers, { mcpServers: servers }]));
    if (chance(0.5)) files[`${root}/hooks/hooks.json`] = hooks(random, `${name}@market:hooks/hooks.json`, state);
  }
  addSettings(files, pick(LAYERS), [
    `plugins."${name}@market".enabled = ${chance(0.85)}`,
    chance(0.2) && `plugins."${name}@market".mcp_servers.${server}.enabled = false`,
  ]);
}

function addRoles({ chance, pick, canary }, files, folder) {
  const role = () =>
    [
      chance(0.9) && `name = "${pick(NAMES)}"`,
      chance(0.85) && `description = " ${canary()} "`,
      chance(0.9) && 'developer_instructions = "Work."',
      chance(0.3) && 'model = "small"',
      chance(0.3) && 'model_reasoning_effort = "low"',
      chance(0.1) && pick(['color = "red"', 'tools = ["Read"]', 'maxTurns = 3', '[']),
    ]
      .filter(Boolean)
      .join('\n');
  for (const path of ['a.toml', 'group/b.toml']) if (chance(0.3)) files[`${folder}/agents/${path}`] = role();
  if (!chance(0.2)) return;
  const file = pick([undefined, 'roles/r.toml', 'agents/a.toml']);
  if (file) files[`${folder}/${file}`] = role();
  const name = pick(NAMES);
  addSettings(files, folder, [
    `agents.${name}.description = "${canary()}"`,
    file && `agents.${name}.config_file = "${file}"`,
  ]);
}

function addLayer(random, files, folder, state) {
  const { chance, pick, canary } = random;
  addRoles(random, files, folder);
  if (chance(0.3)) files[`${folder}/hooks.json`] = hooks(random, `{ROOT}/${folder}/hooks.json`, state);
  const rule = () =>
    pick([
      'prefix_rule(pattern=["%"], decision="allow")',
      "prefix_rule(\n  pattern = [['git', 'hg'], ['%', 'log']],\n)",
      'prefix_rule(["run", "a \\"%\\""])',
      'prefix_rule(pattern=["%"], decision="prompt", justification="Ask (first)")',
      '# prefix_rule(pattern=["%"])',
    ]).replace('%', canary());
  if (chance(0.25)) files[`${folder}/rules/default.rules`] = `${rule()}\n${rule()}\n`;
  files[`${folder}/base.md`] = `\n${canary()}\n`;
  const rules = () => `{ name = "${pick([...NAMES, 'p:one', 'imagegen'])}", enabled = ${chance(0.3)} }`;
  addSettings(files, folder, [
    chance(0.1) && 'model_instructions_file = "base.md"',
    chance(0.07) && `instructions = "${canary()}"`,
    chance(0.1) && `personality = "${pick(['none', 'friendly'])}"`,
    chance(0.1) && `model = "${pick(['gpt-5.5', 'gpt-5.6-luna', 'gpt-6.1-sol'])}"`,
    chance(0.3) && 'features.omit_skill_descriptions = false',
    chance(0.2) && `features.memories = ${chance(0.8)}`,
    chance(0.25) && `skills.config = [${rules()}, ${rules()}]`,
    chance(0.25) && `skills.max_context_tokens = ${pick([30, 60, 90, 130, 200, 300])}`,
    chance(0.3) &&
      pick([
        'features.plugins = false',
        'features.hooks = false',
        'agents.enabled = false',
        'memories.use_memories = false',
        'skills.include_instructions = false',
        'include_permissions_instructions = false',
        'approval_policy = "never"',
      ]),
  ]);
}

/** Adds plugins, agent roles, prompts, memory, rules, hooks and switches to a random tree. */
export function addExtras(random, files) {
  const { chance, pick, canary } = random;
  const state = new Map();
  for (const name of ['p', 'q']) if (chance(0.5)) addPlugin(random, files, name, state);
  for (const folder of new Set(LAYERS)) addLayer(random, files, folder, state);
  for (const root of ['repo/.agents/skills', 'repo/a/.codex/skills', 'home/.agents/skills', `${HOME}/skills`])
    if (chance(0.4)) files[`${root}/x/SKILL.md`] = skill(random);
  if (chance(0.1)) files['repo/.agents/skills/x/agents/openai.yaml'] = 'policy:\n  allow_implicit_invocation: false\n';
  if (chance(0.15)) files[`${pick(['repo', 'repo/.agents/skills/x'])}/.claude-plugin/plugin.json`] = '{"name":"p"}';
  if (chance(0.6)) files[`${HOME}/memories/memory_summary.md`] = `v1\n${canary()}${pick(['\n', '记'.repeat(4000)])}`;
  // The bundled skills' descriptions share the budget, and are not on disk before Codex first runs.
  const settings = Object.values(files).join('\n');
  const needsBundled = settings.includes('omit_skill_descriptions') && settings.includes('max_context_tokens');
  addSettings(files, HOME, [
    (needsBundled || chance(0.1)) && 'skills.bundled.enabled = false',
    ...[...state].map(([key, verdict]) => `hooks.state."${key}" = ${verdict}`),
  ]);
}
