import { type Catalog, inheritanceChain } from '@bindery/engine';
import { type Fault, suggest, type ViewProject } from '@bindery/schema';
import { type AppWithCatalog, loadProjectConfig } from '../../core';
import { UserError } from '../../system/user-error';

const notExposed = (message: string, fix: string): Fault => ({ code: 'agent-not-exposed', message, fix });

/** Only the Profile's own `expose` counts, so that extending an exposed Profile opens nothing by accident. */
export function whyProfileIsNotExposed(catalog: Catalog, id: string): Fault | undefined {
  const declared = catalog.get('profiles', id);
  if (!declared?.entry.expose) {
    const exposed = catalog.all('profiles').filter(({ entry }) => entry.expose);
    const names = exposed.map(({ entry }) => entry.id);
    const fix = 'The user can expose one with "bindery set profile:ID expose=true".';
    return notExposed(`No Profile "${id}" is exposed to other agents.`, declared ? fix : suggest(id, names, fix));
  }
  const waiting = inheritanceChain(catalog, declared).chain.find(({ needsApproval }) => needsApproval);
  return (
    waiting &&
    notExposed(
      `The Profile "${id}" is not exposed while ${waiting.key}, from ${waiting.origin.source}, waits for approval.`,
      'The user can read it and decide with "bindery allow" in that folder.',
    )
  );
}

export function throwIfProfileNotExposed(catalog: Catalog, id: string): void {
  const fault = whyProfileIsNotExposed(catalog, id);
  if (fault) throw new UserError('not-found', fault);
}

/** Without a place, no repository's file has a say. */
export const throwIfProfileNotExposedAt = (app: AppWithCatalog, id: string, place?: ViewProject): void =>
  throwIfProfileNotExposed(place ? loadProjectConfig(app, place).catalog : app.catalog.current, id);
