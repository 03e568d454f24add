import {
  asNames,
  asStrings,
  asTable,
  commonEntry,
  type ConfigFormat,
  dig,
  isMarkdown,
  readConfig,
  type Table,
  unique,
  walkFiles,
} from '@bindery/engine';
import { basename, join, relative } from 'node:path';
import { proposeMcpServerCopy, mcpServerIdentityKey, withProjectRelativePaths } from './copy-server';
import { importProblemFromError, type ImportContext, type Importer, type ImportProposal } from './proposal';
import { entryIdFromParts, proposeInstructionFile, proposeSkill, readTextOrNoteProblem } from './propose';
import { parseRuleGlobs, globMatchesEveryFile, parseRuleFrontMatter } from './rule-fields';

const IN_PROJECT = { forProject: true };

/** The harnesses that each of Rulesync's targets stands for. */
const TARGETS: Readonly<Record<string, readonly string[]>> = {
  claudecode: ['claude'],
  'claudecode-legacy': ['claude'],
  codexcli: ['codex'],
  opencode: ['opencode'],
  copilot: ['copilot'],
  copilotcli: ['copilot'],
  geminicli: ['gemini'],
  hermesagent: ['hermes'],
  agentsmd: ['codex', 'opencode', 'copilot', 'hermes'],
  agentsskills: ['codex', 'opencode', 'copilot', 'gemini'],
};

/** Undefined for an entry that is meant for every tool. */
function harnessesFor({ all }: ImportContext, { targets }: Table): string[] | undefined {
  const names = asStrings([targets].flat());
  if (all || !names.length || names.includes('*')) return undefined;
  return unique(names.flatMap((name) => (Object.hasOwn(TARGETS, name) ? (TARGETS[name] ?? []) : [])));
}

function rulesIn(
  context: ImportContext,
  root: string,
  folder: string,
  skipped: readonly string[] = [],
): ImportProposal[] {
  return walkFiles(context.host, folder, isMarkdown, Infinity).flatMap((path) => {
    const name = relative(folder, path).slice(0, -'.md'.length);
    if (skipped.some((subfolder) => name.startsWith(`${subfolder}/`))) return [];
    const fields = parseRuleFrontMatter(readTextOrNoteProblem(context, path) ?? '');
    const globs = parseRuleGlobs(fields.globs).filter((glob) => !globMatchesEveryFile(glob));
    const loading = fields.root !== true && globs.length ? ({ load: 'on-demand', globs } as const) : {};
    const harnesses = harnessesFor(context, fields);
    const id = entryIdFromParts(basename(root), name.toLowerCase());
    return harnesses?.length === 0
      ? []
      : proposeInstructionFile(context, id, path, { ...IN_PROJECT, isSource: true }, { ...loading, harnesses });
  });
}

const skillsIn = (context: ImportContext, folder: string): ImportProposal[] =>
  walkFiles(context.host, folder, (name) => name === 'SKILL.md', Infinity).flatMap((file) => {
    const harnesses = harnessesFor(context, parseRuleFrontMatter(readTextOrNoteProblem(context, file) ?? ''));
    return harnesses?.length === 0 ? [] : proposeSkill(context, file, IN_PROJECT, { harnesses });
  });

function settingsIn({ host, problems }: ImportContext, path: string, format: ConfigFormat): Table {
  const { values, diagnostics } = readConfig(host, path, format);
  problems.push(...diagnostics.map(importProblemFromError));
  return values;
}

function serversIn(context: ImportContext, path: string, servers: unknown): ImportProposal[] {
  return Object.entries(asTable(servers)).flatMap(([name, value]) => {
    const entry = asTable(value);
    const harnesses = harnessesFor(context, entry);
    if (entry.disabled === true || entry.enabled === false || harnesses?.length === 0) return [];
    const filter = { includeTools: asNames(entry.enabledTools), excludeTools: asNames(entry.disabledTools) };
    // Rulesync takes the command and its arguments as one list too.
    const [command, ...args] = asStrings([entry.command ?? '', entry.args].flat());
    const { definition } = commonEntry({ ...entry, command: command || undefined, args }, filter);
    return proposeMcpServerCopy(context, { name, path, definition }).map((proposal) => ({
      ...proposal,
      ...IN_PROJECT,
      entry: {
        ...proposal.entry,
        mcp: withProjectRelativePaths(proposal.entry.mcp ?? {}),
        unlessLoaded: true,
        harnesses,
      },
      sameAs: [mcpServerIdentityKey(name, '')],
    }));
  });
}

export const proposeFromRuler: Importer = (context) => {
  const { root } = context;
  if (root === undefined) return [];
  const [folder, path] = [join(root, '.ruler'), join(root, '.ruler/ruler.toml')];
  const settings = settingsIn(context, path, 'toml');
  const isOn = (part: string) => dig(settings, part, 'enabled') !== false;
  // Its agents folder holds subagents, whose prompts are not for the main agent.
  const includesAgents = ['agents', 'subagents'].some((part) => dig(settings, part, 'include_in_rules') === true);
  const older = join(folder, 'mcp.json');
  return [
    ...rulesIn(context, root, folder, includesAgents ? ['skills'] : ['skills', 'agents']),
    ...(isOn('skills') ? skillsIn(context, join(folder, 'skills')) : []),
    ...(isOn('mcp') ? serversIn(context, path, settings.mcp_servers) : []),
    ...(isOn('mcp') ? serversIn(context, older, settingsIn(context, older, 'jsonc').mcpServers) : []),
  ];
};

export const proposeFromRulesync: Importer = (context) => {
  const { root } = context;
  if (root === undefined) return [];
  const folder = join(root, '.rulesync');
  const files = ['mcp.jsonc', 'mcp.json', '.mcp.json'].map((name) => join(folder, name));
  return [
    ...rulesIn(context, root, join(folder, 'rules')),
    ...skillsIn(context, join(folder, 'skills')),
    ...files.flatMap((path) => serversIn(context, path, settingsIn(context, path, 'jsonc').mcpServers)),
  ];
};
