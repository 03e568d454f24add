import { asBinding, diagnostic, type Diagnostic, keyOf, type Overlay, type Project } from '@bindery/schema';
import type { Catalog, Origin } from '../catalog/catalog';
import { describeUnknown } from '../catalog/references';
import { mapValues } from '../files/values';
import { type Candidate, candidateOf } from './candidate';
import { Cascade } from './cascade';

/** One project declaration or overlay. A later layer overrides an earlier one. */
export interface ScopeLayer {
  readonly origin: Origin;
  readonly content: Overlay & Omit<Project, 'id' | 'root'>;
  readonly expiresAt?: string;
}

export interface Scope {
  /** What exists only here (bindings, facts, notes, variables), and the resources that an overlay changed. */
  readonly candidates: ReadonlyMap<string, Candidate>;
  readonly liveLayers: readonly ScopeLayer[];
  readonly diagnostics: readonly Diagnostic[];
}

const isExpired = ({ expiresAt }: ScopeLayer, now: Date) => expiresAt !== undefined && new Date(expiresAt) <= now;

/** Runs one value per name through the layers. */
function cascades<Value>(
  layers: readonly ScopeLayer[],
  now: Date,
  read: (content: ScopeLayer['content']) => Readonly<Record<string, Value>>,
  { action, show }: { action: 'bound' | 'set'; show?: (value: Value) => string },
) {
  const byName = new Map<string, { cascade: Cascade<Value>; last: Value }>();
  for (const layer of layers)
    for (const [name, value] of Object.entries(read(layer.content))) {
      const cascade = byName.get(name)?.cascade ?? new Cascade(undefined, show);
      cascade[isExpired(layer, now) ? 'lapse' : 'set'](value, { ...layer.origin, action });
      byName.set(name, { cascade, last: value });
    }
  return [...byName].map(([id, { cascade, last }]) => ({
    id,
    value: cascade.value ?? last,
    tags: [],
    provenance: cascade.steps,
    expired: cascade.value === undefined,
  }));
}

function notes(layers: readonly ScopeLayer[], now: Date): Candidate[] {
  // Numbered after the live ones, an expired note does not shift their keys.
  return [...layers.filter((layer) => !isExpired(layer, now)), ...layers.filter((layer) => isExpired(layer, now))]
    .flatMap((layer) => (layer.content.notes ?? []).map((value) => ({ layer, value, expired: isExpired(layer, now) })))
    .map(({ layer, value, expired }, index) => ({
      kind: 'note',
      key: `note:${index + 1}`,
      id: String(index + 1),
      value,
      tags: [],
      provenance: [{ ...layer.origin, action: expired ? 'expired' : 'set', value }],
      expired,
    }));
}

function changedResources(
  catalog: Catalog,
  layers: readonly ScopeLayer[],
  now: Date,
  diagnostics: Diagnostic[],
): Candidate[] {
  const ids = new Set(layers.flatMap(({ content }) => Object.keys(content.resources ?? {})));
  return [...ids].flatMap((id) => {
    const changing = layers.filter(({ content }) => Object.hasOwn(content.resources ?? {}, id));
    const declared = catalog.get('resources', id);
    if (!declared) {
      const key = keyOf('resources', id);
      if (changing.some((layer) => !isExpired(layer, now)))
        diagnostics.push(diagnostic('reference-unknown', { item: key, ...describeUnknown(catalog, key) }));
      return [];
    }
    const fields = { endpoint: new Cascade<string>('endpoint'), status: new Cascade<string>('status') };
    fields.endpoint.set(declared.entry.endpoint, declared.origin);
    for (const layer of changing)
      for (const name of ['endpoint', 'status'] as const)
        fields[name][isExpired(layer, now) ? 'lapse' : 'set'](layer.content.resources?.[id]?.[name], layer.origin);
    const base = candidateOf(catalog, declared);
    return {
      ...base,
      kind: 'resource',
      value: { ...declared.entry, endpoint: fields.endpoint.value, status: fields.status.value },
      provenance: [...base.provenance, ...fields.endpoint.steps, ...fields.status.steps],
    };
  });
}

export function resolveScope(catalog: Catalog, layers: readonly ScopeLayer[], now: Date): Scope {
  const diagnostics: Diagnostic[] = [];
  const keyed = <Kind extends string, Named extends { id: string }>(kind: Kind, named: Named[]) =>
    named.map((one) => ({ ...one, kind, key: `${kind}:${one.id}` }));
  const bindings = cascades(layers, now, ({ bindings = {} }) => mapValues(bindings, asBinding), {
    action: 'bound',
    show: ({ resource }) => resource,
  });
  const facts = cascades(
    layers,
    now,
    ({ facts = {} }) => mapValues(facts, (fact) => (typeof fact === 'object' ? fact : String(fact))),
    { action: 'set', show: (fact) => (typeof fact === 'string' ? fact : `task ${fact.task}`) },
  );
  const variables = cascades(layers, now, ({ env = {} }) => env, { action: 'set' });
  const candidates: Candidate[] = [
    ...keyed('binding', bindings),
    ...keyed('fact', facts),
    ...keyed('env', variables),
    ...notes(layers, now),
    ...changedResources(catalog, layers, now, diagnostics),
  ];
  return {
    candidates: new Map(candidates.map((candidate) => [candidate.key, candidate])),
    liveLayers: layers.filter((layer) => !isExpired(layer, now)),
    diagnostics,
  };
}
