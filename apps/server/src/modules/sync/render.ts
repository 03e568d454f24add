import {
  type KeyedPassage,
  mapValues,
  type Payload,
  render,
  safeName,
  skillPassage,
  type Table,
  variablesIn,
  withTilde,
} from '@bindery/engine';
import { stringify } from 'yaml';
import type { SyncHost } from './hosts';

export interface Rendered {
  /** Files of Bindery's own, by their path in the project. */
  readonly files: Map<string, { head: string; body: string }>;
  /** The block for a shared file. */
  readonly block?: string;
  readonly servers: Table;
  readonly notes: string[];
}

function head(fields: Table): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.length ? `---\n${stringify(Object.fromEntries(given), { lineWidth: 0 })}---\n` : '';
}

function whyNotSynced({ name, mcp }: SyncHost, borrowed: boolean, values: readonly string[]): string | undefined {
  if (!mcp) return `${name} has no MCP file`;
  if (borrowed) return "its values in another harness's file may be secret. Adopt it first";
  const expressible = values
    .flatMap(variablesIn)
    .every(({ fallback }) => mcp.expandsVariables && fallback === undefined);
  return expressible ? undefined : `${name} cannot express its variables`;
}

function serversFor(syncHost: SyncHost, payload: Payload, notes: string[]): Table {
  const { name: host, mcp } = syncHost;
  const pairs = payload.servers.flatMap(({ key, name, definition }) => {
    const values = definition.transport === 'stdio' ? definition.env : definition.headers;
    const refusal = whyNotSynced(syncHost, definition.borrowed, Object.values(values));
    if (refusal) notes.push(`${key} is not synced: ${refusal}.`);
    if (refusal || !mcp) return [];
    const referring = Object.keys(values).length
      ? mapValues(values, (value) => value.replace(/\$\{(\w+)\}/g, '${env:$1}'))
      : undefined;
    if (definition.transport === 'stdio' && definition.cwd) notes.push(`${key} has a cwd, which ${host} may ignore.`);
    const entry =
      definition.transport === 'stdio'
        ? { command: definition.command, args: definition.args, env: referring, cwd: definition.cwd }
        : { [mcp.urlField ?? 'url']: definition.url, headers: referring };
    return [
      [
        name,
        JSON.parse(JSON.stringify({ type: mcp.typed ? definition.transport : undefined, ...entry })) as unknown,
      ] as const,
    ];
  });
  return Object.fromEntries(pairs);
}

/** The View in one host's form. `shared` puts it all into one block. */
export function renderFor(
  host: SyncHost,
  payload: Payload,
  { root, home, shared }: { root: string; home: string; shared: boolean },
): Rendered {
  const notes = payload.variables.map(({ key }) => `${key} is not synced: only a launch can set a variable.`);
  const files: Rendered['files'] = new Map();
  const rules = shared ? undefined : host.rules;
  // A file in the repository may be committed, so its paths should hold in every clone.
  const portable = (text: string) =>
    (host.rules ? text.replaceAll(`${root}/`, '') : text).replaceAll(`${home}/`, withTilde(`${home}/`, home));

  const always = [...payload.passages, ...payload.skills.map(skillPassage)].flatMap((passage): KeyedPassage[] => {
    const { key, text, attachment, globs } = passage;
    const description = portable(text.slice('- '.length));
    const fields =
      attachment !== undefined || globs?.length
        ? rules?.frontMatter({ description, globs: globs?.length ? globs : undefined })
        : undefined;
    if (rules && fields) {
      files.set(`${rules.folder}/bindery-${safeName(key.replace(':', '-'))}${rules.ending}`, {
        head: head(fields),
        body: `${attachment ?? description}\n`,
      });
      return [];
    }
    if (attachment === undefined) return [passage];
    notes.push(`${key} is always loaded here: ${host.name} has no on-demand rule.`);
    return [{ ...passage, attachment: undefined, text: `${text}:\n${attachment.replace(/^/gm, '  ')}` }];
  });
  const body = render(
    always.map((passage) =>
      ['pointers', 'skills'].includes(passage.section) ? { ...passage, text: portable(passage.text) } : passage,
    ),
    '',
  );
  if (rules && body)
    files.set(`${rules.folder}/bindery${rules.ending}`, { head: head(rules.frontMatter({}) ?? {}), body });
  return { files, block: rules ? undefined : body, servers: serversFor(host, payload, notes), notes };
}
