// Which Profile a request means.
import {
  type Catalog,
  declare,
  type Declared,
  describeUnknown,
  redact,
  type ResolvedProfile,
  resolveProfile,
} from '@bindery/engine';
import { diagnostic, type Diagnostic, type ViewProject } from '@bindery/schema';
import { profileChoicesAt } from '../../db/used-profiles';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { requireHarness } from '../catalog/screening';
import type { ProjectConfig } from '../sharing/project-config';
import type { ExplainRequest } from './request';

export const DEFAULT_PROFILE_ID = 'coder';

/** Gives the project's bindings and the global entries, and no settings. */
export const EMPTY_PROFILE_ID = 'no-profile';

export const PROFILE_VARIABLE = 'BINDERY_PROFILE';

const emptyProfile = () =>
  declare('profiles', { id: EMPTY_PROFILE_ID }, { layer: 'user', source: 'built-in' }) as Declared<'profiles'>;

/** What `bindery use` files a choice under. The folder's own lasts when it becomes a project. */
export const profileChoiceStorageKeys = ({ id, root }: ViewProject): [string, ...string[]] =>
  id === null ? [root] : [`project:${id}`, root];

export interface ProfileChoiceForSession {
  readonly id: string;
  readonly chosenBy?: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** The Profile of a session that a shim or a hook reaches. One that is meant for another harness is passed over. */
export function resolveSessionProfile(
  { db, machine, host }: Pick<App, 'db' | 'host' | 'machine'>,
  catalog: Catalog,
  place: ViewProject,
  harness: string,
): ProfileChoiceForSession {
  const fromVariable = machine.env[PROFILE_VARIABLE];
  const used = profileChoiceStorageKeys(place).flatMap((key) => profileChoicesAt(db, key));
  const choices = [
    ...(fromVariable ? [{ id: fromVariable, chosenBy: PROFILE_VARIABLE }] : []),
    ...used.flatMap((one) => (one.harness === harness ? { id: one.profile, chosenBy: 'bindery use' } : [])),
  ];
  const diagnostics: Diagnostic[] = [];
  for (const { id, chosenBy } of choices) {
    const declared = catalog.get('profiles', id.normalize('NFC'));
    if (declared ? resolveProfile(catalog, declared).harness === harness : id === EMPTY_PROFILE_ID)
      return { id, chosenBy, diagnostics };
    if (declared) continue;
    const { message, fix } = describeUnknown(catalog, `profile:${redact(id, host.findSecrets(id))}`);
    diagnostics.push(diagnostic('reference-unknown', { message: `${chosenBy}: ${message}`, fix }));
  }
  return { id: EMPTY_PROFILE_ID, diagnostics };
}

function requireProfile({ catalog, diagnostics }: ProjectConfig, id: string) {
  if (catalog.get('profiles', id)) return requireEntry(catalog, 'profiles', id);
  if (id === EMPTY_PROFILE_ID) return emptyProfile();
  // A Profile may be unknown only because its file is broken.
  const broken = [...catalog.sources.flatMap((source) => source.diagnostics ?? []), ...diagnostics].find(
    ({ code }) => code === 'manifest-invalid',
  );
  if (broken) throw new UserError('conflict', broken);
  return requireEntry(catalog, 'profiles', id, 'profile');
}

export function resolveRequestedProfile(
  app: Pick<App, 'db' | 'host' | 'machine'>,
  config: ProjectConfig,
  place: ViewProject,
  { profile, harness, model, via }: ExplainRequest,
): ResolvedProfile {
  const { catalog } = config;
  const chosen =
    via && profile === undefined ? resolveSessionProfile(app, catalog, place, harness ?? 'claude') : undefined;
  const declared = requireProfile(config, profile ?? chosen?.id ?? DEFAULT_PROFILE_ID);
  const resolved = resolveProfile(catalog, declared, harness, model);
  if (via) throwIfShimOrHookUnsupported(resolved.harness, via);
  return chosen ? { ...resolved, diagnostics: [...chosen.diagnostics, ...resolved.diagnostics] } : resolved;
}

export function throwIfShimOrHookUnsupported(harnessId: string, via: NonNullable<ExplainRequest['via']>): void {
  const { name, commandLine, sessionHook } = requireHarness(harnessId);
  if (via === 'hook' ? sessionHook : commandLine) return;
  throw new UserError('invalid', {
    code: 'field-invalid',
    field: 'harness',
    message: `Bindery has no ${via} for ${name}.`,
    fix: commandLine ? 'Use its shim: see "bindery activate --help".' : 'Start it with "bindery run".',
  });
}
