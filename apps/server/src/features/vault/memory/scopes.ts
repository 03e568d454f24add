import { excludes, safeName } from '@bindery/engine';
import { launchById } from '../../../db/launches';
import type { App } from '../../../core/app';
import type { Compiling } from '../../../core/hooks';
import { inVault } from '../files';

/** Narrowest first. */
export const SCOPES = ['session', 'agent', 'project', 'user', 'global'] as const;
export type Scope = (typeof SCOPES)[number];

export interface Shelf {
  readonly scope: Scope;
  readonly owner: string | null;
  readonly folder: string;
}

export const shelfOf = (app: App, scope: Scope, owner: string | null = null): Shelf => ({
  scope,
  owner,
  folder: inVault(app, 'memory', scope, owner ?? ''),
});

/** A session is known by the launch that began it. */
function sessionOf(app: App, launch: string): string {
  const from = launchById(app.db, launch)?.resumedFrom;
  return from ? sessionOf(app, from) : launch;
}

export function shelvesFor(
  app: App,
  { profile, place }: Pick<Compiling, 'profile' | 'place'>,
  launch?: string,
): Shelf[] {
  const owners = { session: launch && sessionOf(app, launch), agent: profile.id, project: place.id };
  return SCOPES.flatMap((scope) => {
    if (scope === 'user' || scope === 'global') return shelfOf(app, scope);
    const owner = owners[scope];
    return owner ? shelfOf(app, scope, safeName(owner)) : [];
  });
}

/** Excluding a scope's core takes its notes out of search too. */
export const isOpenTo = ({ profile }: Pick<Compiling, 'profile'>, { scope }: Shelf): boolean =>
  !excludes(profile, `instruction:memory/${scope}`, ['memory']);

export const allShelves = (app: App): Shelf[] =>
  SCOPES.flatMap((scope) =>
    scope === 'user' || scope === 'global'
      ? shelfOf(app, scope)
      : app.host
          .list(inVault(app, 'memory', scope))
          .flatMap((owner) => (owner.startsWith('.') ? [] : shelfOf(app, scope, owner))),
  );
