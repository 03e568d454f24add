import { type Catalog, inheritanceChain } from '@bindery/engine';
import type { ViewProject } from '@bindery/schema';
import { type AppWithCatalog, loadProjectConfig } from '../../core';
import { UserError } from '../../system/user-error';

const notExposed = (message: string, fix: string) =>
  new UserError('not-found', { code: 'agent-not-exposed', message, fix });

/** Only the Profile's own `expose` counts, so that extending an exposed Profile opens nothing by accident. */
export function throwIfNotExposed(catalog: Catalog, id: string): void {
  const declared = catalog.get('profiles', id);
  if (!declared?.entry.expose)
    throw notExposed(
      `No Profile "${id}" is exposed to other agents.`,
      `The user can expose one with "bindery set profile:ID expose=true".`,
    );
  const waiting = inheritanceChain(catalog, declared).chain.find(({ needsApproval }) => needsApproval);
  if (waiting)
    throw notExposed(
      `The Profile "${id}" is not exposed while ${waiting.key}, from ${waiting.origin.source}, waits for approval.`,
      'The user can read it and decide with "bindery allow" in that folder.',
    );
}

/** Without a place, no repository's file has a say. */
export const throwIfNotExposedAt = (app: AppWithCatalog, id: string, place?: ViewProject): void =>
  throwIfNotExposed(place ? loadProjectConfig(app, place).catalog : app.catalog.current, id);
