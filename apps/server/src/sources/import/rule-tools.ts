import {
  asString,
  asStrings,
  asStringTable,
  asTable,
  type ConfigFormat,
  isMarkdown,
  readConfig,
  readText,
  splitFrontMatter,
  walkFiles,
} from '@bindery/engine';
import { basename, join, relative } from 'node:path';
import type { ImportContext, Importer, Proposal } from './proposal';
import { proposeCopy, proposeFile } from './propose';

const MAX_RULES = 500;

function rulesIn(context: ImportContext, root: string, folder: string): Proposal[] {
  const { host } = context;
  return walkFiles(host, folder, isMarkdown, MAX_RULES).flatMap((path) => {
    const text = readText(host, path);
    if (typeof text !== 'string') context.problems.push(`${relative(root, path)} ${text.detail}.`);
    if (typeof text !== 'string' || !text.trim() || relative(folder, path).startsWith('skills/')) return [];
    const { fields } = splitFrontMatter(text);
    const globs = asStrings([fields.globs].flat()).filter((glob) => !/^\*\*(\/\*)?$/.test(glob));
    const id = `${basename(root)}-${relative(folder, path).slice(0, -'.md'.length).replaceAll('/', '-').toLowerCase()}`;
    const proposal = proposeFile(
      context,
      id,
      path,
      text,
      fields.root !== true && globs.length ? { load: 'on-demand', globs } : {},
    );
    const targets = asStrings([fields.targets].flat());
    return targets.length && !targets.includes('*')
      ? { ...proposal, note: `It was meant for ${targets.join(', ')}. Here every harness gets it.` }
      : proposal;
  });
}

function serversIn(context: ImportContext, path: string, format: ConfigFormat, key: string): Proposal[] {
  const { values, diagnostics } = readConfig(context.host, path, format);
  context.problems.push(...diagnostics.map(({ message }) => message));
  return Object.entries(asTable(values[key])).flatMap(([name, value]) => {
    const { command, args, env, url, headers, type } = asTable(value);
    const definition =
      typeof url === 'string'
        ? { url, headers: asStringTable(headers), transport: type === 'sse' ? ('sse' as const) : undefined }
        : { command: asString(command), args: asStrings(args), env: asStringTable(env) };
    return proposeCopy(context, name, definition, path).map(
      (proposal) => ({ ...proposal, forProject: true, entry: { ...proposal.entry, unlessLoaded: true } }) as Proposal,
    );
  });
}

export const fromRuler: Importer = (context) => {
  const { root } = context;
  return root === undefined
    ? []
    : [
        ...rulesIn(context, root, join(root, '.ruler')),
        ...serversIn(context, join(root, '.ruler/ruler.toml'), 'toml', 'mcp_servers'),
      ];
};

export const fromRulesync: Importer = (context) => {
  const { root } = context;
  if (root === undefined) return [];
  const servers = ['mcp.jsonc', 'mcp.json'].flatMap((name) =>
    serversIn(context, join(root, '.rulesync', name), 'jsonc', 'mcpServers'),
  );
  return [...rulesIn(context, root, join(root, '.rulesync/rules')), ...servers];
};
