import { resolveProfile } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { clearProfileChoices, saveProfileChoice } from '../../db/used-profiles';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { requireHarness } from '../catalog/screening';
import { loadProjectConfig } from '../sharing/project-config';
import { compileView } from '../view/compile';
import { NEVER_GUESS_PROJECT, resolveProject } from '../view/place';
import {
  profileChoiceStorageKeys,
  EMPTY_PROFILE_ID,
  resolveSessionProfile,
  throwIfShimOrHookUnsupported,
} from '../view/profile';
import type { ProjectOrFolderRequest } from '../view/request';
import { sessionStartWarnings } from './record';
import { HARNESSES_WITH_SHIM } from './scripts';

export interface ChosenProfilesByHarness {
  readonly project: string | null;
  readonly root: string;
  readonly items: readonly { harness: string; profile: string | null; chosenBy: string | null }[];
  readonly next: null;
}

/** The Profile that each harness's shim and hook take here. */
export function chosenProfilesByHarness(app: App, request: ProjectOrFolderRequest): ChosenProfilesByHarness {
  const place = resolveProject(app, request, NEVER_GUESS_PROJECT);
  const { catalog } = loadProjectConfig(app, place);
  const items = HARNESSES_WITH_SHIM.map(({ id: harness }) => {
    const { id, chosenBy = null } = resolveSessionProfile(app, catalog, place, harness);
    return { harness, profile: id === EMPTY_PROFILE_ID ? null : id, chosenBy };
  });
  return { project: place.id, root: place.root, items, next: null };
}

/** Chooses a Profile for its own harness. Returns what a session of it would lack. */
export function chooseProfileForProject(app: App, request: ProjectOrFolderRequest, id: string): Failure[] {
  const place = resolveProject(app, request, NEVER_GUESS_PROJECT);
  const { catalog } = loadProjectConfig(app, place);
  const { id: profile, harness } = resolveProfile(catalog, requireEntry(catalog, 'profiles', id, 'profile'));
  throwIfShimOrHookUnsupported(harness, 'shim');
  saveProfileChoice(app.db, { place: profileChoiceStorageKeys(place)[0], harness, profile });
  return sessionStartWarnings(compileView(app, { ...request, profile, via: 'shim' }, NEVER_GUESS_PROJECT));
}

export function clearChosenProfiles(app: App, request: ProjectOrFolderRequest, harness?: string): void {
  const harnessId = harness && requireHarness(harness).id;
  for (const key of profileChoiceStorageKeys(resolveProject(app, request, NEVER_GUESS_PROJECT)))
    clearProfileChoices(app.db, key, harnessId);
}
