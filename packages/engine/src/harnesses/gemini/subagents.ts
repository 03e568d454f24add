import { hash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { readConfig } from '../../files/config';
import { parseYaml } from '../../files/front-matter';
import { followLinks } from '../../files/paths';
import { asList, asString, asStrings, asTable, dig, type Table } from '../../files/values';
import { dropInvalid, switchedOff } from '../../native/dropped';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { LISTED_SUBAGENT } from '../../native/skills';
import type { Extension } from './extensions';
import { frontMatterOf } from './front-matter';
import { geminiHome, type Setup, UNTRUSTED } from './home';
import { asInSystemPrompt } from './imports';
import { isToolName } from './tool-names';

export const BUILT_IN = ['codebase_investigator', 'cli_help', 'generalist'];
const FIELDS: Table = {
  kind: 'string',
  name: 'string',
  description: 'string',
  display_name: 'string',
  model: 'string',
  tools: 'object',
  mcp_servers: 'object',
  temperature: 'number',
  max_turns: 'number',
  timeout_mins: 'number',
};
const FIX = `Give it valid YAML with a lower-case name and a description, and no fields but ${Object.keys(FIELDS).join(', ')}.`;
const REMOTE = {
  status: 'loaded',
  reason: reason('listed', 'a remote agent, whose description is sent'),
  uncounted: 'its description comes from its agent card',
} as const;
const UNACKNOWLEDGED = {
  status: 'ignored',
  reason: reason('ignored', 'loads once you have acknowledged this version of it in a Gemini CLI session'),
} as const;

/** One file holds one agent, or a list of remote ones. */
function definitionsIn(source: string): Table[] {
  const yaml = `${frontMatterOf(source) ?? ''}\n`;
  const list = /^- /.test(yaml.replace(/^\s*(#.*\n\s*)*/, '')) && parseYaml(`list:\n${yaml}`)?.list;
  return list ? asList(list).map((one) => ({ ...asTable(one), kind: 'remote' })) : [parseYaml(yaml) ?? {}];
}

const isRemote = (fields: Table) =>
  Boolean(fields.kind === 'remote' || fields.agent_card_url || fields.agent_card_json);

function faultOf(fields: Table): string | undefined {
  if (!Object.keys(fields).length) return 'its front matter is missing or is not valid YAML';
  if (!/^[a-z\d_-]+$/.test(asString(fields.name) ?? '')) return 'it has no name of lower-case letters, digits, - and _';
  if (isRemote(fields)) return undefined;
  if (!fields.description) return 'it has no description';
  for (const [key, value] of Object.entries(fields)) {
    if (!Object.hasOwn(FIELDS, key)) return `it has the unknown field ${key}`;
    if (value === null || typeof value !== FIELDS[key]) return `its ${key} is of the wrong type`;
  }
  const unknown = asStrings(fields.tools).find((tool) => !isToolName(tool));
  return unknown && `it names the unknown tool ${unknown}`;
}

/** Gemini 2 models get an older prompt, with a plainer list. */
const lineFor = ({ model }: Setup, name: string, description: string) =>
  /^(auto-)?gemini-[12]/.test(model ?? '')
    ? `- ${name} -> ${description}`
    : `  <subagent>\n    <name>${name}</name>\n    <description>${description}</description>\n  </subagent>`;

function subagentsIn(
  findings: NativeFileCollector,
  setup: Setup,
  folder: string,
  extension?: Extension,
): RawNativeFile[] {
  const { host } = setup;
  const { name: plugin, fill = (text: string) => text } = extension ?? {};
  const names = host.list(folder).filter((name) => name.endsWith('.md') && !name.startsWith('_'));
  return names.sort().flatMap((file) => {
    const agent = { kind: 'subagent', path: join(folder, file), plugin } as const;
    const source = findings.text(agent.path, 'subagent');
    if (source === undefined) return [];
    if (host.realpath(agent.path) !== join(followLinks(host, folder), file)) {
      dropInvalid(findings, 'Gemini CLI', agent, 'it is a link', 'Copy the file here, or link the whole folder.');
      return [];
    }
    return definitionsIn(source).flatMap((fields): RawNativeFile | [] => {
      const fault = faultOf(fields);
      if (fault) {
        dropInvalid(findings, 'Gemini CLI', agent, fault, FIX);
        return [];
      }
      const name = asString(fields.name) ?? '';
      if (isRemote(fields)) return { ...agent, name, ...REMOTE };
      const sent = asInSystemPrompt(lineFor(setup, name, fill(asString(fields.description) ?? ''))).trim();
      return { ...agent, name, source, sent, ...LISTED_SUBAGENT };
    });
  });
}

/** The subagents that are listed, in order. Any other goes straight to `findings`. */
export function findSubagents(
  findings: NativeFileCollector,
  setup: Setup,
  extensions: readonly Extension[],
): RawNativeFile[] {
  const { host, cwd, settings } = setup;
  const home = geminiHome(host);
  const inProject = cwd === dirname(home) ? [] : subagentsIn(findings, setup, join(cwd, '.gemini/agents'));
  const acknowledged = readConfig(host, join(home, 'acknowledgments/agents.json'), 'json').values;
  const winners = new Map<string, RawNativeFile>();

  const whyLeftOut = (agent: RawNativeFile, name: string) => {
    if (dig(settings, 'experimental', 'enableAgents') === false)
      return switchedOff('experimental.enableAgents is false');
    if (dig(settings, 'agents', 'overrides', name, 'enabled') === false) return switchedOff('off in agents.overrides');
    if (inProject.includes(agent)) {
      if (!setup.trusted) return UNTRUSTED;
      const seen = dig(acknowledged, cwd, name);
      if (agent.source ? seen !== hash('sha256', agent.source) : !seen) return UNACKNOWLEDGED;
    }
    if (BUILT_IN.includes(name)) return findings.shadowedBy("Gemini CLI's own subagent of that name");
    const winner = winners.get(name);
    return winner && findings.shadowedBy(winner.path);
  };
  for (const agent of [
    ...inProject,
    ...subagentsIn(findings, setup, join(home, 'agents')),
    ...extensions.flatMap((extension) => subagentsIn(findings, setup, join(extension.folder, 'agents'), extension)),
  ]) {
    const verdict = whyLeftOut(agent, agent.name ?? '');
    if (verdict) findings.add({ ...agent, sent: undefined, uncounted: undefined, ...verdict });
    else winners.set(agent.name ?? '', agent);
  }
  return [...winners.values()];
}
