import { basename, dirname, relative } from 'node:path';
import { isInside } from '../../files/paths';
import { asString, asStrings, asText, isTable, type Table, unique } from '../../files/values';
import { type RawNativeFile, reason } from '../../native/collector';
import { describeMissingFields } from '../../native/dropped';
import { type Markdown, readMarkdown } from './front-matter';
import { isLockedToPlugins } from './managed';
import { pathsOf, type Plugin } from './plugin-manifest';
import { reportRivals } from './rivals';
import { byName, disabled, foldersOf, isTrusted, lockedOut, markdownIn, type Setup, UNTRUSTED } from './setup';

export interface Agent extends Markdown {
  readonly path: string;
  readonly name: string;
  readonly description: string;
  readonly source: string;
  readonly plugin?: Plugin;
}

/** Commas and spaces separate tools, except inside parentheses. */
const toolsIn = (value: unknown): string[] => {
  const tools = asStrings([value].flat()).flatMap((text) => text.match(/(?:\([^)]*\)?|[^\s,(])+/g) ?? []);
  return tools.includes('*') ? [] : tools;
};

function describeTools(fields: Table): string {
  const [named, refused] = [toolsIn(fields.tools), toolsIn(fields.disallowedTools)];
  if (!named.length) return refused.length ? `All tools except ${refused.join(', ')}` : 'All tools';
  const forMemory = ['user', 'project', 'local'].includes(asText(fields.memory)) ? ['Write', 'Edit', 'Read'] : [];
  const tools = [...named, ...forMemory.filter((tool) => !named.includes(tool))];
  return tools.filter((tool) => !refused.includes(tool)).join(', ') || 'None';
}

/** Why a session lacks a tool: a deny rule, or the agent that it runs as. `names` are the tool's names, old and new. */
export function lackOfTool(setup: Setup, main: Agent | undefined, names: readonly string[], argument?: string) {
  const isBare = (rule: string) => names.includes(rule.replace(/\(\*?\)$/, ''));
  if (setup.denied.some((rule) => isBare(rule) || names.some((name) => rule === `${name}(${argument})`)))
    return disabled('a deny rule names it');
  const tools = toolsIn(main?.fields.tools);
  const offers = (tool: string) => {
    const [name = '', only] = tool.split(/[()]/);
    return names.includes(name) && (!only || !argument || only.split(/\s*,\s*/).includes(argument));
  };
  return (tools.length && !tools.some(offers)) || toolsIn(main?.fields.disallowedTools).some(isBare)
    ? ({
        status: 'ignored',
        reason: reason('agent', `the session runs as ${main?.name}, whose tools leave it out`),
      } as const)
    : undefined;
}

/** Why the hooks and servers in an agent's front matter are not started. */
export function whyNotStarted(
  setup: Setup,
  { path, plugin }: Agent,
): Pick<RawNativeFile, 'status' | 'reason'> | undefined {
  if (plugin) return { status: 'ignored', reason: reason('plugin', "a plugin's agent may start no hooks or servers") };
  const { managed, user } = foldersOf(setup, 'agents');
  return isInside(path, managed) || isInside(path, user) || isTrusted(setup) ? undefined : UNTRUSTED;
}

function faultIn({ fields: { name, description, hooks }, isBroken }: Markdown): string | undefined {
  if (isBroken) return 'its front matter is not valid YAML';
  const missing = describeMissingFields({ name: asString(name) || null, description: asString(description) || null });
  if (missing) return `it has ${missing}`;
  if (hooks && !isTable(hooks)) return 'its hooks are not a table of events';
  return /^-|:/.test(asText(name)) ? 'its name starts with a dash or has a colon' : undefined;
}

function ofPlugin({ host, findings }: Setup, plugin: Plugin): Agent[] {
  return pathsOf(plugin, 'agents').flatMap((root) =>
    markdownIn(host, root, { isSorted: false }).flatMap((path) => {
      const source = findings.text(path, 'subagent');
      if (source === undefined) return [];
      const markdown = readMarkdown(source);
      const { name, description, when_to_use: when } = markdown.fields;
      const about = asText(description).trim() || asText(when).trim() || `Agent from ${plugin.name} plugin`;
      const folders = path === root ? [] : relative(root, dirname(path)).split('/').filter(Boolean);
      return {
        ...markdown,
        ...{ path, source, plugin },
        name: [plugin.name, ...folders, asText(name) || basename(path, '.md')].join(':'),
        description: about.replaceAll('<', '&lt;'),
      };
    }),
  );
}

/** Every agent that can be used, by name. Those that cannot are listed here. */
export function readAgents(setup: Setup, plugins: readonly Plugin[]): Agent[] {
  const { host, findings, settings } = setup;
  const { managed, user, project } = foldersOf(setup, 'agents');
  const winners = new Map<string, Agent>();
  const skip = (path: string, verdict: Pick<RawNativeFile, 'status' | 'reason' | 'name' | 'plugin'>) =>
    findings.add({ path, kind: 'subagent', ...verdict });
  const offer = (agent: Agent) => {
    const winner = winners.get(agent.name);
    if (!winner) winners.set(agent.name, agent);
    else if (host.realpath(winner.path) !== host.realpath(agent.path))
      skip(agent.path, { name: agent.name, plugin: agent.plugin?.name, ...findings.shadowedBy(winner.path) });
  };
  // Within a folder the last file wins a name.
  for (const path of unique([managed, ...project, user]).flatMap((root) => markdownIn(host, root).reverse())) {
    const source = findings.text(path, 'subagent');
    if (source === undefined) continue;
    const markdown = readMarkdown(source);
    const [fault, name] = [faultIn(markdown), asString(markdown.fields.name)];
    const description = asText(markdown.fields.description).replaceAll('\\n', '\n');
    if (fault || !name) skip(path, { name, status: 'ignored', reason: reason('subagent-invalid', fault ?? '') });
    else if (isLockedToPlugins(settings.managed, 'agents') && !isInside(path, managed))
      skip(path, { name, ...lockedOut('the subagents of plugins') });
    else offer({ ...markdown, path, source, name, description });
  }
  for (const plugin of plugins.toReversed()) {
    const agents = ofPlugin(setup, plugin);
    reportRivals(findings, agents, ({ name }) => `subagents named ${name}`);
    agents.toReversed().forEach(offer);
  }
  return [...winners.values()].sort(byName);
}

export function listAgents(setup: Setup, agents: readonly Agent[], main: Agent | undefined): void {
  for (const { path, name, description, source, fields, plugin } of agents)
    setup.findings.add({
      ...{ path, name, source, kind: 'subagent', plugin: plugin?.name },
      ...(lackOfTool(setup, main, ['Agent', 'Task'], name) ?? {
        status: 'loaded',
        reason: reason('listed', 'its description is sent, and its prompt only to the subagent'),
        sent: `- ${name}: ${description} (Tools: ${describeTools(fields)})`,
      }),
    });
}
