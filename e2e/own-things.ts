// A home in which each harness has skills, a subagent and a plugin of its own, each with a canary in its description.
import { readdirSync, rmSync } from 'node:fs';

const FILLER = 'Use it when the user asks to prepare, check or explain a release of the shop and its parts. ';

export const described = (name, sentences = 1) =>
  `---\nname: ${name}\ndescription: CANARY_${name} ${FILLER.repeat(sentences).trim()}\n---\nBody.\n`;

export const BIG_SKILLS = ['big1', 'big2', 'big3', 'big4', 'big5', 'big6'];

// It has to answer, since Claude Code does not soon retry a plugin's server that failed. Tools would add uncounted tokens.
const WITHOUT_TOOLS = `require('node:fs').writeFileSync(process.argv[2], '');
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  const serverInfo = { name: 'wiki', version: '1' };
  const result = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo, tools: [] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

/** A server that leaves a mark when it is started. */
const serverMarking = (home, name) => ({
  command: process.execPath,
  args: [home.write('bin/marking.cjs', WITHOUT_TOOLS), home.path(`started-${name}`)],
});

/** The servers that were started since the last call. */
export function takeStarted(home) {
  const marks = readdirSync(home.home).filter((name) => name.startsWith('started-'));
  for (const mark of marks) rmSync(home.path(mark));
  return marks.map((mark) => mark.replace('started-', ''));
}

function writeSkills(home, folder) {
  for (const name of BIG_SKILLS) home.write(`${folder}/${name}/SKILL.md`, described(name, 8));
  for (const name of ['kept', 'mine']) home.write(`${folder}/${name}/SKILL.md`, described(name));
}

/** The plugin `kit` has the skill `tidy`, and `box` has `pack` and `wrap`. Each has a server, and a subagent where a plugin can. */
function writePlugins(home, rootOf, manifest, agentSuffix) {
  for (const [name, skills] of Object.entries({ kit: ['tidy'], box: ['pack', 'wrap'] })) {
    for (const skill of skills) home.write(`${rootOf(name)}/skills/${skill}/SKILL.md`, described(skill));
    const servers = { mcpServers: { [`${name}wiki`]: serverMarking(home, `${name}wiki`) } };
    home.write(`${rootOf(name)}/${manifest}`, {
      name,
      version: '1.0.0',
      ...(manifest.startsWith('gemini') && servers),
    });
    home.write(`${rootOf(name)}/.mcp.json`, servers);
    if (agentSuffix) home.write(`${rootOf(name)}/agents/${name}scout${agentSuffix}`, described(`${name}scout`));
  }
}

/** In each but Gemini, the user has switched the skill `mine` off. */
export const OWN_THINGS = {
  claude(home) {
    writeSkills(home, '.claude/skills');
    home.write('.claude/agents/critic.md', described('critic'));
    writePlugins(home, (name) => `market/${name}`, '.claude-plugin/plugin.json', '.md');
    const plugins = ['kit', 'box'].map((name) => ({ name, source: `./${name}` }));
    home.write('market/.claude-plugin/marketplace.json', { name: 'market', owner: { name: 'me' }, plugins });
    const source = { source: 'directory', path: home.path('market') };
    home.write('.claude/plugins/known_marketplaces.json', {
      market: { source, installLocation: source.path, lastUpdated: '2026-01-01T00:00:00Z' },
    });
    home.write('.claude/settings.json', {
      enabledPlugins: { 'kit@market': true, 'box@market': true },
      skillOverrides: { mine: 'off' },
    });
  },
  codex(home) {
    writeSkills(home, '.codex/skills');
    home.write(
      '.codex/agents/critic.toml',
      'name = "critic"\ndescription = "CANARY_critic"\ndeveloper_instructions = "Look."',
    );
    writePlugins(home, (name) => `.codex/plugins/cache/market/${name}/1.0.0`, '.codex-plugin/plugin.json');
    home.prepend(
      '.codex/config.toml',
      'features.omit_skill_descriptions = false\nplugins."kit@market".enabled = true\nplugins."box@market".enabled = true\nskills.config = [{ name = "mine", enabled = false }]\n',
    );
  },
  opencode(home) {
    writeSkills(home, '.config/opencode/skills');
    home.write('.config/opencode/agents/critic.md', described('critic').replace('\n', '\nmode: subagent\n'));
    home.write('.config/opencode/opencode.json', {
      mcp: { wiki: { type: 'local', command: Object.values(serverMarking(home, 'wiki')).flat() } },
      permission: { skill: { '*': 'allow', big1: 'ask', mine: 'deny' } },
    });
  },
  copilot(home) {
    writeSkills(home, '.copilot/skills');
    home.write('.copilot/agents/critic.agent.md', described('critic'));
    home.write('.copilot/mcp-config.json', { mcpServers: { wiki: serverMarking(home, 'wiki') } });
    home.write('.copilot/settings.json', { disabledSkills: ['mine'] });
  },
  gemini(home) {
    writeSkills(home, '.gemini/skills');
    home.write('.gemini/agents/critic.md', described('critic'));
    writePlugins(home, (name) => `.gemini/extensions/${name}`, 'gemini-extension.json', '.md');
    home.write('.gemini/extensions/kit/GEMINI.md', `CANARY_context ${FILLER.repeat(40)}`);
    home.write('.gemini/trustedFolders.json', { [home.shop]: 'TRUST_FOLDER' });
  },
};
