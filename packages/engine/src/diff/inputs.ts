// A View says what the model gets. To say why two differ, a diff also needs what each was made from.
import { type NativeFile, plural, type Profile, type View, withNativeIds } from '@bindery/schema';
import type { Catalog } from '../catalog/catalog';
import { skillFileOf } from '../catalog/paths';
import type { Outcome } from '../compile/compile';
import { byteLength, readText } from '../files/text';
import { hashOf, mergeTables, type Table } from '../files/values';
import type { Host } from '../host';
import type { RawNativeFile } from '../native/collector';
import type { Candidate } from '../resolve/candidate';
import type { ScopeLayer } from '../resolve/layers';
import type { ProfileSelector, ResolvedProfile } from '../resolve/profile';

export interface FileInputs {
  /** The size and a hash of its file, which may hold more than is sent. */
  readonly file?: string;
  /** A hash of a definition whose values are never kept. It must not be shown. */
  readonly fingerprint?: string;
}

export interface ItemInputs extends FileInputs {
  /** Its entry, after the layers. The catalog has hidden any secret in it. */
  readonly fields?: Table;
  /** The text that waits in the run folder, redacted. */
  readonly attachment?: string;
  readonly profileField?: string;
}

export interface ViewInputs {
  /** Its fields after `extends`, apart from those that the View has. */
  readonly profile: Table;
  /** Its fields after the layers, apart from those that become items. */
  readonly project: Table;
  readonly items: Readonly<Record<string, ItemInputs>>;
  /** By the ids of `withNativeIds`. */
  readonly native: Readonly<Record<string, FileInputs>>;
}

/** A View as a launch keeps it. Those of earlier releases have no inputs. */
export type RecordedView = View & { readonly inputs?: ViewInputs };

interface Materials {
  readonly host: Host;
  readonly catalog: Catalog;
  readonly profile: ResolvedProfile;
  readonly layers: readonly ScopeLayer[];
  readonly outcomes: readonly Outcome[];
  /** `found` and `native` are the same list, before and after redaction. */
  readonly found: readonly RawNativeFile[];
  readonly native: readonly NativeFile[];
}

// Enough to notice an edit, and too short to single out a secret that was hashed with the rest.
const HASH_LENGTH = 6;

function describeFile(host: Host, path: string): string | undefined {
  const text = host.stat(path)?.kind === 'file' ? readText(host, path) : undefined;
  return typeof text === 'string'
    ? `${plural(byteLength(text), 'byte')}, hash ${hashOf(text, HASH_LENGTH)}`
    : undefined;
}

function profileFields({ catalog, profile }: Materials): Table {
  const chain = profile.chain.flatMap((id) => catalog.get('profiles', id)?.entry ?? []);
  const nearest = chain.reduce<Partial<Profile>>((all, entry) => ({ ...all, ...entry }), {});
  const { id: _id, harness: _harness, model: _model, tokenBudget: _budget, native: _native, ...rest } = nearest;
  const selectors = (list: readonly ProfileSelector[]) => list.map(({ selector }) => selector);
  return {
    ...rest,
    tags: chain.at(-1)?.tags,
    extends: chain.at(-1)?.extends,
    include: selectors(profile.include),
    exclude: selectors(profile.exclude),
    onDemand: selectors(profile.onDemand),
    switchOff: Object.fromEntries(Object.entries(profile.switchOff).filter(([, names]) => names.length)),
    waive: chain.flatMap(({ waive = [] }) => waive),
  };
}

function projectFields({ layers }: Materials): Table {
  const merged = layers
    .filter(({ origin }) => origin.layer === 'project')
    .reduce<Table>((all, { content }) => mergeTables(all, content, 'join'), {});
  const { id: _id, root: _root, bindings: _bindings, facts: _facts, env: _env, ...rest } = merged;
  return rest;
}

/** A ready text is left out: it comes from a file, and is not yet screened for secrets. */
function fieldsOf({ value, ready }: Candidate): Table | undefined {
  if (ready) return undefined;
  return typeof value === 'string' ? { value } : { ...value, id: undefined };
}

function itemInputs(host: Host, { decision: { candidate }, compiled }: Outcome): ItemInputs {
  const declared = { fields: fieldsOf(candidate), profileField: candidate.profileField };
  if (compiled.inclusion === 'omitted') return declared;
  const { path, skill, passage, server } = compiled;
  // A fact or a server takes only a part of its file.
  const ownFile = ['fact', 'tool'].includes(candidate.kind) ? undefined : path && (skill ? skillFileOf(path) : path);
  return {
    ...declared,
    attachment: passage?.attachment,
    file: ownFile && describeFile(host, ownFile),
    fingerprint: server?.borrowed ? hashOf({ ...server, home: undefined }, HASH_LENGTH) : undefined,
  };
}

function nativeInputs({ host, found, native }: Materials): ViewInputs['native'] {
  // A settings file declares many things, so an edit to it says nothing about any one of them.
  const settings = new Set(found.filter(({ kind }) => kind === 'config').map(({ path }) => path));
  const inputsOf = ({ path, kind, fingerprint }: RawNativeFile): FileInputs => ({
    file: settings.has(path) || ['mcp', 'hook', 'plugin'].includes(kind) ? undefined : describeFile(host, path),
    fingerprint: fingerprint?.slice(0, HASH_LENGTH),
  });
  return Object.fromEntries(
    withNativeIds(native).flatMap(({ id }, index) => (found[index] ? [[id, inputsOf(found[index])]] : [])),
  );
}

export const recordInputs = (materials: Materials): ViewInputs => ({
  profile: profileFields(materials),
  project: projectFields(materials),
  items: Object.fromEntries(
    materials.outcomes.map((outcome) => [outcome.decision.candidate.key, itemInputs(materials.host, outcome)]),
  ),
  native: nativeInputs(materials),
});
