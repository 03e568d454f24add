import { asBinding, fieldName, type FieldPath, keyOf, type Listed, type ProjectFields } from '@bindery/schema';
import { expandPath, isInside } from '../files/paths';
import { compareText } from '../files/text';
import { hashOf } from '../files/values';
import type { Host } from '../host';
import { pathFields } from './paths';
import { namedBy, referencesOf } from './references';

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

const REFERS = 'uses one of your own entries';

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
  /** A link may lead out of the folder, and then where it leads is what is approved. */
  const outside = (given: string) => {
    const path = expandPath(given, host.home, root);
    const real = host.realpath(path) ?? path;
    return isInside(real, root) && /^project:|^[^/~]/.test(given)
      ? undefined
      : isInside(path, root) && real !== path
        ? `${given} → ${real}`
        : given;
  };
  const secretWaivers = ({ waive = [] }: Pick<ProjectFields, 'waive'>) =>
    [waive.filter(({ code }) => code.includes('secret'))].find((some) => some.length);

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
      for (const { key, path } of referencesOf(placed))
        if (!own.has(key) || key.startsWith('tool:')) add(path, own.has(key) ? 'turns a tool on' : REFERS, key);
      add(['waive'], 'waives a secret check', secretWaivers(entry));
    }
    if (list === 'resources')
      for (const name of ['endpoint', 'ssh', 'credential'] as const)
        add([name], 'names an address or a credential', entry[name]);
    if (list === 'knowledge')
      for (const name of ['uri', 'mcpResource'] as const) add([name], 'names an address', entry[name]);
  }

  const addTo = (key: string) => adder(key, 'project', ['project']);
  const refers = (holder: string, key: string, path: FieldPath) => {
    if (!own.has(key) || key.startsWith('tool:')) addTo(holder)(path, own.has(key) ? 'turns a tool on' : REFERS, key);
  };
  for (const { key, path } of namedBy(project)) refers(key, key, path);
  for (const [role, value] of Object.entries(project.bindings ?? {})) {
    const references = [
      { key: keyOf('resources', asBinding(value).resource), path: ['bindings', role] },
      ...namedBy(asBinding(value), ['bindings', role]),
    ];
    for (const { key, path } of references) refers(`binding:${role}`, key, path);
  }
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
