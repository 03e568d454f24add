import { addPlugins } from './claude-plugins';
import { partsFor } from './claude-parts';

const HOLDERS = ['home', 'home', 'repo', 'repo', 'repo/a', 'repo/a/b', 'plain', 'plain/sub'];
const SETTINGS = [
  'home/.claude/settings.json',
  'home/.claude/settings.json',
  'home/.claude/settings.json',
  'repo/.claude/settings.json',
  'repo/.claude/settings.local.json',
  'repo/a/b/.claude/settings.json',
];
const RULES = ['Agent(one)', 'Task(two)', 'Agent(p0:one)', 'Skill(one)', 'Agent', 'Skill', 'Bash'];
const SERVER_RULES = ['mcp__plugin_p0_db', 'mcp__plugin_p1_db__*', 'mcp__plugin_p2_inline', 'mcp__own', 'mcp__*'];
const VARIABLES = ['SIMPLE', 'SAFE_MODE', 'DISABLE_CLAUDE_MDS', 'DISABLE_ATTACHMENTS', 'DISABLE_AUTO_MEMORY'];

/** Adds plugins, subagents, styles and switches to a random tree. */
export function addExtras(random, files) {
  const { chance, pick, canary } = random;
  const parts = partsFor(random);
  const merge = (path, key, value) => {
    const before = JSON.parse(files[path] ?? '{}');
    const isTable = typeof value === 'object' && !Array.isArray(value) && typeof before[key] === 'object';
    files[path] = JSON.stringify({ ...before, [key]: isTable ? { ...before[key], ...value } : value });
  };
  const set = (key, value) => merge(pick(SETTINGS), key, value);
  const maybe = (odds, key, value) => chance(odds) && set(key, value);

  for (let count = pick([2, 8, 16]); count > 0; count--) {
    const [path, text] = pick([parts.agent, parts.agent, parts.skill, parts.command, parts.style])();
    files[`${pick(HOLDERS)}/.claude/${path}`] = text;
  }
  addPlugins(random, parts, files, set);
  if (chance(0.3)) merge('home/.claude.json', 'projects', { '{ROOT}/repo': { hasTrustDialogAccepted: true } });
  if (chance(0.3)) {
    merge(SETTINGS[0], 'autoMemoryDirectory', '~/memory');
    files['home/memory/MEMORY.md'] = `${canary()}\n\n- more`;
  }
  for (const odds of [0.5, 0.3]) maybe(odds, 'hooks', parts.hooks());
  maybe(0.6, 'outputStyle', pick(['one', 'two', 'Nice', 'p0:one', 'p1:Nice', 'default']));
  maybe(0.3, 'language', canary());
  maybe(0.2, 'agent', pick(['one', 'two', 'p0:one']));
  maybe(0.3, 'skillOverrides', {
    [pick(['one', 'two', 'p0:one', 'dataviz'])]: pick(['off', 'name-only', 'user-invocable-only', 'on']),
  });
  maybe(0.3, 'permissions', { deny: [pick(RULES), pick(RULES.slice(0, 4))] });
  if (chance(0.2)) merge('home/.claude.json', 'mcpServers', { own: parts.server('own') });
  maybe(0.3, 'permissions', { deny: [pick(SERVER_RULES), pick(SERVER_RULES)] });
  maybe(0.1, 'disableAllHooks', chance(0.8));
  maybe(0.05, 'autoMemoryEnabled', false);
  maybe(0.05, 'skillListingMaxDescChars', 30);
  maybe(0.05, 'disableBundledSkills', true);
  maybe(0.05, 'model', 7);
  if (chance(0.1)) merge(SETTINGS[0], 'env', { [`CLAUDE_CODE_${pick(VARIABLES)}`]: '1' });
  if (chance(0.2)) {
    merge(SETTINGS[0], 'env', { SLASH_COMMAND_TOOL_CHAR_BUDGET: pick(['300', '6400', '6450', '6500', '6600']) });
    merge('home/.claude.json', 'skillUsage', { two: { usageCount: 3, lastUsedAt: 1_700_000_000_000 } });
  }
  maybe(
    0.3,
    'attribution',
    pick([{ commit: canary() }, { commit: '', pr: canary() }, { commit: canary(), pr: canary() }]),
  );
  maybe(0.05, 'includeGitInstructions', false);
}
