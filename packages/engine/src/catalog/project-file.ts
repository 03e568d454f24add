import { fieldName, type FieldPath, keyOf, type Listed, type ProjectFields, type Waiver } from '@bindery/schema';
import { OwnFiles } from '../files/own-files';
import { expandPath, followLinks, isInside } from '../files/paths';
import { compareText } from '../files/text';
import { hashOf } from '../files/values';
import type { Host } from '../host';
import { type ForeignRead, foreignReadsAt, foreignReadsOfTask } from './foreign-reads';
import { pathFields, skillFileOf } from './paths';
import { boundBy, namedBy, type Reference, referencesOf } from './references';

/** A part of a repository's file that waits for the user's approval. */
export interface SensitiveField {
  /** The item that waits with it. */
  readonly key: string;
  /** Its name by ids rather than positions, so that reordering the file keeps the approval. */
  readonly field: string;
  readonly at: FieldPath;
  readonly why: string;
  readonly value: unknown;
  /** Approved apart from the rest, since it comes and goes with the files on this machine. */
  readonly alone?: boolean;
}

type Placed = Listed & { readonly at: FieldPath };

/** Undefined for a path that stays inside `root`. A link may lead out of it, and then where it leads is what is approved. */
function outsideTarget(host: Host, root: string, given: string): string | undefined {
  const path = expandPath(given, host.home, root);
  const real = followLinks(host, path);
  if (isInside(real, root) && /^project:|^[^/~]/.test(given)) return undefined;
  return isInside(path, root) && real !== path ? `${given} → ${real}` : given;
}

function secretWaivers({ waive = [] }: Pick<ProjectFields, 'waive'>): Waiver[] | undefined {
  const waivers = waive.filter(({ code }) => code.includes('secret'));
  return waivers.length ? waivers : undefined;
}

/** Everything but prose, facts and the repository's own files. */
export function sensitiveFields(
  host: Host,
  root: string,
  entries: readonly Placed[],
  project: ProjectFields,
  files = new OwnFiles(host, root),
): SensitiveField[] {
  const own = new Set(entries.map(({ list, entry }) => keyOf(list, entry.id)));
  const found: SensitiveField[] = [];
  const adder =
    (key: string, name: string, base: FieldPath) => (path: FieldPath, why: string, value: unknown, alone?: boolean) => {
      const field = fieldName([name, ...path.filter((part) => typeof part === 'string')]);
      if (value !== undefined) found.push({ key, field, at: [...base, ...path], why, value, ...(alone && { alone }) });
    };
  const outside = (given: string) => outsideTarget(host, root, given);
  const addReads = (add: ReturnType<typeof adder>, path: FieldPath, reads: readonly ForeignRead[]) => {
    for (const { why, value } of reads) add(path, why, value, true);
  };
  const addReferences = (add: ReturnType<typeof adder>, references: readonly Reference[]) => {
    for (const { key, path } of references) {
      if (!own.has(key)) add(path, 'uses one of your own entries', key);
      else if (key.startsWith('tool:')) add(path, 'turns a tool on', key);
    }
  };

  for (const placed of entries) {
    const { list, entry, at } = placed;
    const add = adder(keyOf(list, entry.id), keyOf(list, entry.id), at);
    const { id: _id, ...whole } = entry;
    if (list === 'profiles') add([], 'is a Profile', whole);
    else if (list === 'tools')
      add([], entry.mcp?.url ? 'connects to a URL' : 'runs a command', { ...whole, description: undefined });
    else {
      for (const { path, value } of pathFields(placed)) {
        const target = outside(value) ?? (list === 'skills' ? outside(`${value}/SKILL.md`) : undefined);
        add(path, 'reads outside this folder', target);
        const named = expandPath(value, host.home, files.root);
        if (!target) addReads(add, path, foreignReadsAt(host, files, list === 'skills' ? skillFileOf(named) : named));
      }
      addReferences(add, referencesOf(placed));
      add(['waive'], 'waives a secret check', secretWaivers(entry));
    }
    if (list === 'resources')
      for (const name of ['endpoint', 'ssh', 'credential'] as const)
        add([name], 'names an address or a credential', entry[name]);
    if (list === 'knowledge')
      for (const name of ['uri', 'mcpResource'] as const) add([name], 'names an address', entry[name]);
  }

  const addTo = (key: string) => adder(key, 'project', ['project']);
  for (const reference of namedBy(project)) addReferences(addTo(reference.key), [reference]);
  for (const [role, value] of Object.entries(project.bindings ?? {}))
    addReferences(addTo(`binding:${role}`), boundBy({ bindings: { [role]: value } }));
  for (const [name, value] of Object.entries(project.env ?? {}))
    addTo(`env:${name}`)(['env', name], 'sets a variable', value);
  for (const [name, fact] of Object.entries(project.facts ?? {})) {
    if (typeof fact !== 'object') continue;
    const [add, file = ''] = [addTo(`fact:${name}`), fact.task.split('#')[0]];
    const target = outside(file);
    add(['facts', name], 'reads outside this folder', target);
    const asked = target && expandPath(file, host.home, files.root);
    addReads(add, ['facts', name], foreignReadsOfTask(host, files, fact.task, asked));
  }
  addTo('project')(['waive'], 'waives a secret check', secretWaivers(project));
  return found;
}

export const approvalHash = (fields: readonly SensitiveField[]): string =>
  hashOf(fields.map(({ field, value }) => hashOf([field, value])).sort(compareText));
