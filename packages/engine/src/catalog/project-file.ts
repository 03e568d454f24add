import { fieldName, type FieldPath, keyOf, type Listed, type ProjectFields, type Waiver } from '@bindery/schema';
import { expandPath, followLinks, isInside } from '../files/paths';
import { compareText } from '../files/text';
import { hashOf } from '../files/values';
import type { Host } from '../host';
import { pathFields } from './paths';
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

/** Everything but prose, facts and paths inside the repository's own folder. */
export function sensitiveFields(
  host: Host,
  root: string,
  entries: readonly Placed[],
  project: ProjectFields,
): SensitiveField[] {
  const own = new Set(entries.map(({ list, entry }) => keyOf(list, entry.id)));
  const found: SensitiveField[] = [];
  const adder = (key: string, name: string, base: FieldPath) => (path: FieldPath, why: string, value: unknown) => {
    const field = fieldName([name, ...path.filter((part) => typeof part === 'string')]);
    if (value !== undefined) found.push({ key, field, at: [...base, ...path], why, value });
  };
  const outside = (given: string) => outsideTarget(host, root, given);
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
      for (const { path, value } of pathFields(placed))
        add(
          path,
          'reads outside this folder',
          outside(value) ?? (list === 'skills' ? outside(`${value}/SKILL.md`) : undefined),
        );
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
  for (const [name, fact] of Object.entries(project.facts ?? {}))
    if (typeof fact === 'object')
      addTo(`fact:${name}`)(['facts', name], 'reads outside this folder', outside(fact.task.split('#')[0] ?? ''));
  addTo('project')(['waive'], 'waives a secret check', secretWaivers(project));
  return found;
}

export const approvalHash = (fields: readonly SensitiveField[]): string =>
  hashOf(fields.map(({ field, value }) => hashOf([field, value])).sort(compareText));
