// The first .bindery.yaml of a repository, from what an import would find there.
import { type Catalog, expandPath, followLinks, freeName, sensitiveFields } from '@bindery/engine';
import type { Fact, Knowledge, ViewProject } from '@bindery/schema';
import { stringify } from 'yaml';
import { proposeFromProject } from '../../sources/import/local';
import type { App } from '../app';
import { isSameValue } from '../catalog/history/fields';

export interface StarterProjectFile {
  readonly text: string;
  /** What the repository has and the file leaves out, each with the reason. */
  readonly leftOut: string[];
}

type Place = Pick<ViewProject, 'id' | 'root'>;

const inline = (value: unknown) => stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();

function textOf(facts: ReadonlyMap<string, Fact>, docs: Knowledge | undefined): string {
  const factLines = [...facts].map(([name, fact]) => `    ${name}: ${inline(fact)}`);
  return [
    '# What every coding agent should know about this repository. Commit it, and see the result with "bindery explain".',
    '# Files such as CLAUDE.md and AGENTS.md are not listed, since each harness loads its own.',
    'version: 1',
    'project:',
    '  # A fact is a line of text, or a task that is read from its file at every launch.',
    '  facts:',
    ...(factLines.length ? factLines : ['    # test: make test']),
    '  # Each person fills a role for themselves, as in "bindery bind staging my-server".',
    '  bindings:',
    '    # staging:',
    ...(docs
      ? [
          `  knowledge: ${inline([docs.id])}`,
          '# The model is told where this is, and reads it when it needs to.',
          'knowledge:',
          `  - ${inline({ ...docs, path: docs.path?.replace(/^project:/, '') })}`,
        ]
      : []),
    '',
  ].join('\n');
}

/** The user's own entry that already points the model at the same folder here. The very same entry counts only once. */
function otherPointerTo({ host }: Pick<App, 'host'>, catalog: Catalog, { id, root }: Place, docs: Knowledge) {
  const named = id === null ? [] : (catalog.get('projects', id)?.entry.knowledge ?? []);
  const target = ({ path }: Knowledge) => path && followLinks(host, expandPath(path, host.home, root));
  return catalog
    .all('knowledge')
    .filter(({ entry }) => entry.global || named.includes(entry.id))
    .find(({ entry }) => target(entry) === target(docs) && !isSameValue(entry, docs));
}

/** It holds nothing that needs an approval, so that it works at once, here and in every clone. */
export function draftStarterProjectFile(app: Pick<App, 'catalog' | 'host'>, place: Place): StarterProjectFile {
  const { host } = app;
  const { root } = place;
  const catalog = app.catalog.current;
  const leftOut: string[] = [];
  const facts = new Map<string, Fact>();
  let docs: Knowledge | undefined;

  function needsApproval(what: string, [field]: ReturnType<typeof sensitiveFields>): boolean {
    const fix = field?.why.includes('git') ? ' Run "git add" on that first.' : '';
    if (field) leftOut.push(`${what} would need an approval, since it ${field.why} (${String(field.value)}).${fix}`);
    return field !== undefined;
  }
  for (const proposal of proposeFromProject({ host, root, problems: leftOut })) {
    if (proposal.list === 'facts') {
      const { id, fact } = proposal.entry;
      if (facts.has(id)) continue;
      if (!needsApproval(`The task ${id}`, sensitiveFields(host, root, [], { facts: { [id]: fact } })))
        facts.set(id, fact);
    } else if (proposal.list === 'knowledge') {
      const { entry } = proposal;
      const other = otherPointerTo(app, catalog, place, entry);
      const isAnothers = (id: string) => !isSameValue(catalog.get('knowledge', id)?.entry ?? entry, entry);
      if (other) leftOut.push(`${proposal.source} already reaches the model as ${other.key}.`);
      else if (!needsApproval(proposal.source, sensitiveFields(host, root, [{ ...proposal, at: [] }], {})))
        docs = { ...entry, id: freeName(entry.id, isAnothers) };
    }
  }
  return { text: textOf(facts, docs), leftOut };
}
