import { resolveProfile } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { clearUsedProfiles, saveUsedProfile } from '../../db/used-profiles';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { requireHarness } from '../catalog/screening';
import { loadProjectConfig } from '../sharing/project-config';
import { compileView } from '../view/compile';
import { NO_GUESSING, resolveProject } from '../view/place';
import { choiceKeysOf, NO_PROFILE, sessionProfile, throwIfUnreachable } from '../view/profile';
import type { PlaceRequest } from '../view/request';
import { failuresToReport } from './record';
import { HARNESSES_WITH_SHIM } from './scripts';

export interface ProfilesInUse {
  readonly project: string | null;
  readonly root: string;
  readonly items: readonly { harness: string; profile: string | null; chosenBy: string | null }[];
  readonly next: null;
}

/** The Profile that each harness's shim and hook take here. */
export function profilesInUse(app: App, request: PlaceRequest): ProfilesInUse {
  const place = resolveProject(app, request, NO_GUESSING);
  const { catalog } = loadProjectConfig(app, place);
  const items = HARNESSES_WITH_SHIM.map(({ id: harness }) => {
    const { id, chosenBy = null } = sessionProfile(app, catalog, place, harness);
    return { harness, profile: id === NO_PROFILE ? null : id, chosenBy };
  });
  return { project: place.id, root: place.root, items, next: null };
}

/** Chooses a Profile for its own harness. Returns what a session of it would lack. */
export function useProfile(app: App, request: PlaceRequest, id: string): Failure[] {
  const place = resolveProject(app, request, NO_GUESSING);
  const { catalog } = loadProjectConfig(app, place);
  const { id: profile, harness } = resolveProfile(catalog, requireEntry(catalog, 'profiles', id, 'profile'));
  throwIfUnreachable(harness, 'shim');
  saveUsedProfile(app.db, { place: choiceKeysOf(place)[0], harness, profile });
  return failuresToReport(compileView(app, { ...request, profile, via: 'shim' }, NO_GUESSING));
}

export function stopUsingProfiles(app: App, request: PlaceRequest, harness?: string): void {
  const harnessId = harness && requireHarness(harness).id;
  for (const key of choiceKeysOf(resolveProject(app, request, NO_GUESSING))) clearUsedProfiles(app.db, key, harnessId);
}
