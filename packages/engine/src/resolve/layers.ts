import {
  asBinding,
  diagnostic,
  type Diagnostic,
  type FieldPath,
  keyOf,
  type Overlay,
  type Project,
  shellWord,
} from '@bindery/schema';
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
  /** Where one of its fields stands, if it comes from a file. */
  readonly originAt?: (path: FieldPath) => Origin;
  /** The keys that wait for the user's approval. */
  readonly needsApproval?: ReadonlySet<string>;
  /** @deprecated Use `needsApproval`. */
  readonly held?: ReadonlySet<string>;
  /** Roles that it leaves for the user to bind. */
  readonly openRoles?: readonly string[];
}

export interface Scope {
  /** What exists only here (bindings, facts, notes, variables), and the resources that an overlay changed. */
  readonly candidates: ReadonlyMap<string, Candidate>;
  readonly liveLayers: readonly ScopeLayer[];
  readonly diagnostics: readonly Diagnostic[];
}

const isExpired = ({ expiresAt }: ScopeLayer, now: Date) => expiresAt !== undefined && new Date(expiresAt) <= now;

const FIELD_OF = { binding: 'bindings', fact: 'facts', env: 'env' };

/** Runs one value per name through the layers. */
function cascades<Kind extends keyof typeof FIELD_OF, Value>(
  kind: Kind,
  layers: readonly ScopeLayer[],
  now: Date,
  read: (content: ScopeLayer['content']) => Readonly<Record<string, Value>>,
  show?: (value: Value) => string,
) {
  const byName = new Map<string, { cascade: Cascade<Value>; last: Value; needsApproval?: boolean }>();
  for (const layer of layers)
    for (const [name, value] of Object.entries(read(layer.content))) {
      const before = byName.get(name);
      const cascade = before?.cascade ?? new Cascade(undefined, show);
      const origin = layer.originAt?.([FIELD_OF[kind], name]) ?? layer.origin;
      const expired = isExpired(layer, now);
      cascade[expired ? 'lapse' : 'set'](value, { ...origin, action: kind === 'binding' ? 'bound' : 'set' });
      byName.set(name, {
        cascade,
        last: value,
        needsApproval: expired ? before?.needsApproval : (layer.needsApproval ?? layer.held)?.has(`${kind}:${name}`),
      });
    }
  return [...byName].map(([id, { cascade, last, needsApproval }]) => ({
    kind,
    key: `${kind}:${id}`,
    id,
    value: cascade.value ?? last,
    tags: [],
    provenance: cascade.steps,
    expired: cascade.value === undefined,
    needsApproval,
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
  const bindings = cascades(
    'binding',
    layers,
    now,
    ({ bindings = {} }) => mapValues(bindings, asBinding),
    ({ resource }) => resource,
  );
  for (const { openRoles = [], origin, originAt } of layers)
    for (const role of openRoles.filter((open) => !bindings.some(({ id, expired }) => id === open && !expired)))
      diagnostics.push(
        diagnostic('role-unbound', {
          item: `binding:${role}`,
          message: `${(originAt?.(['bindings', role]) ?? origin).source} needs the role ${role}, which you have not bound.`,
          fix: `Run: bindery bind ${shellWord(role)} RESOURCE`,
        }),
      );
  const candidates: Candidate[] = [
    ...bindings,
    ...cascades(
      'fact',
      layers,
      now,
      ({ facts = {} }) => mapValues(facts, (fact) => (typeof fact === 'object' ? fact : String(fact))),
      (fact) => (typeof fact === 'string' ? fact : `task ${fact.task}`),
    ),
    ...cascades('env', layers, now, ({ env = {} }) => env),
    ...notes(layers, now),
    ...changedResources(catalog, layers, now, diagnostics),
  ];
  return {
    candidates: new Map(candidates.map((candidate) => [candidate.key, candidate])),
    liveLayers: layers.filter((layer) => !isExpired(layer, now)),
    diagnostics,
  };
}
