import { diagnostic } from '@bindery/schema';
import { dirname, join, relative } from 'node:path';
import { expandGlob } from '../../files/glob';
import { asString, asTable, isTable, mapValues, mergeTables, type Table } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { type Layer, layersOf, type OpenCodeConfig } from './config';
import { readMarkdown } from './front-matter';

const COLOR = /^(#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/;

/** One file's say about an agent. */
export interface Definition {
  readonly key: string;
  readonly path: string;
  readonly fields: Table;
  /** The text of a Markdown file, in which nothing is substituted. */
  readonly source?: string;
}

export interface Agent {
  readonly key: string;
  readonly fields: Table;
  /** Weakest first. */
  readonly definitions: readonly Definition[];
}

/** The fields that an agent written for another harness gets wrong. */
function wrongField({ tools, color, mode }: Table): string | undefined {
  if (tools !== undefined && !isTable(tools)) return 'tools must map each name to true or false';
  if (color !== undefined && !COLOR.test(asString(color) ?? '')) return 'color must be like "#ff8800"';
  const isMode = mode === undefined || ['subagent', 'primary', 'all'].includes(asString(mode) ?? '');
  return isMode ? undefined : 'mode must be subagent, primary or all';
}

function readAgentFile(findings: NativeFileCollector, root: string, path: string, more: Table): Definition[] {
  const source = findings.text(path, 'subagent');
  if (source === undefined) return [];
  const { fields, body, isBroken } = readMarkdown(source);
  const key = asString(fields.name) ?? relative(root, path).replace(/\.md$/, '');
  const report = (message: string, fix: string) =>
    findings.diagnostics.push(diagnostic('subagent-invalid', { message, fix, location: { path, line: 1 } }));
  const wrong = wrongField(fields);
  if (wrong) {
    report(`OpenCode will not start: in ${findings.show(path)}, ${wrong}.`, 'Correct that field, or remove it.');
    findings.add({ path, name: key, kind: 'subagent', status: 'ignored', reason: reason('subagent-invalid', wrong) });
    return [];
  }
  if (isBroken)
    report(
      `OpenCode reads none of the front matter of ${findings.show(path)}: it is not valid YAML.`,
      'Put each value on one line, in quotes.',
    );
  return [{ key, path, source, fields: { ...fields, prompt: body.trim(), ...more } }];
}

function definitionsInFolder(findings: NativeFileCollector, folder: string): Definition[] {
  const read = (names: string[], pattern: string, more: Table) =>
    names
      .map((name) => join(folder, name))
      .flatMap((root) =>
        expandGlob(findings.host, root, pattern).flatMap((path) => readAgentFile(findings, root, path, more)),
      );
  return [...read(['agent', 'agents'], '**/*.md', {}), ...read(['mode', 'modes'], '*.md', { mode: 'primary' })];
}

/** `mode` is the older name for the table of primary agents. */
const definitionsInLayer = ({ path, values }: Layer): Definition[] =>
  [
    ...Object.entries(asTable(values.agent)),
    ...Object.entries(mapValues(asTable(values.mode), (fields) => ({ ...asTable(fields), mode: 'primary' }))),
  ].map(([key, fields]) => ({ key, path, fields: asTable(fields) }));

/** Definitions of one name merge field by field. A folder's Markdown files follow its own settings files. */
export function readAgents(config: OpenCodeConfig, settings: Table, findings: NativeFileCollector): Agent[] {
  const layers = layersOf(config, settings);
  const [globalFolder = '', ...extraFolders] = config.folders;
  const firstExtra = layers.findIndex(({ path }) => extraFolders.includes(dirname(path)));
  const later = layers.slice(firstExtra);
  const definitions = [
    ...layers.slice(0, firstExtra).flatMap(definitionsInLayer),
    ...definitionsInFolder(findings, globalFolder),
    ...extraFolders.flatMap((folder) => [
      ...later.filter(({ path }) => dirname(path) === folder).flatMap(definitionsInLayer),
      ...definitionsInFolder(findings, folder),
    ]),
    ...later.filter(({ path }) => !extraFolders.includes(dirname(path))).flatMap(definitionsInLayer),
  ];
  const agents = new Map<string, Agent>();
  for (const definition of definitions) {
    const { key } = definition;
    const weaker = agents.get(key);
    const fields = mergeTables(weaker?.fields ?? {}, definition.fields, 'replace');
    agents.set(key, { key, fields, definitions: [...(weaker?.definitions ?? []), definition] });
  }
  return [...agents.values()];
}
