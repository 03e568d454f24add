import { safeName, shortId, startsAtProject } from '@bindery/engine';
import { type Instruction, type Knowledge, splitKey } from '@bindery/schema';
import { basename, join } from 'node:path';
import type { CompiledView } from '../../core';
import type { BundleFileCollector } from './export-files';

export interface OnDemandEntries {
  readonly instructions: Instruction[];
  readonly knowledge: Knowledge[];
}

function exportEntry(
  output: BundleFileCollector,
  { catalog, view }: CompiledView,
  { key, attachment }: CompiledView['payload']['passages'][number],
  entries: OnDemandEntries,
): void {
  const { kind, id: fullId } = splitKey(key);
  const id = shortId(
    fullId,
    view.items.filter((item) => item.kind === kind).map((item) => splitKey(item.key).id),
  );
  const source = view.items.find((item) => item.key === key)?.path;
  const declared = catalog.byKey.get(key);
  if (declared?.list === 'knowledge') {
    const { path, uri, mcpResource, description, load } = declared.entry;
    const copied =
      source &&
      path &&
      !startsAtProject(path) &&
      join('knowledge', safeName(id), output.host.stat(source)?.kind === 'file' ? basename(source) : '');
    if (copied) output.copy(source, copied);
    entries.knowledge.push({
      id,
      path: copied || path,
      uri,
      mcpResource,
      description,
      load: load === 'summary' ? load : undefined,
    });
    return;
  }
  const { keywords, globs, priority } =
    declared?.list === 'instructions' ? declared.entry : ({} as Partial<Instruction>);
  const name = kind === 'instruction' ? id : `${kind}-${id}`;
  const path = `instructions/${safeName(name)}.md`;
  if (attachment !== undefined) output.files.set(path, { data: `${attachment}\n` });
  else if (source) output.copy(source, path);
  entries.instructions.push({ id: name, path, load: 'on-demand', keywords, globs, priority });
}

/** Adds the files that the View only points to, and returns their entries for the manifest. */
export function exportOnDemandEntries(output: BundleFileCollector, compiled: CompiledView): OnDemandEntries {
  const entries: OnDemandEntries = { instructions: [], knowledge: [] };
  for (const passage of compiled.payload.passages.filter(({ section }) => section === 'pointers'))
    exportEntry(output, compiled, passage, entries);
  return entries;
}
