import { describeUnknown, referencesOfOverlay, type ScopeLayer } from '@bindery/engine';
import {
  durationSeconds,
  type FieldPath,
  type NewOverlay,
  type Overlay,
  type Page,
  type StoredOverlay,
} from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { inWriteTransaction } from '../../db/open';
import { deleteOverlay, deleteOverlaysExpiredBefore, insertOverlay, storedOverlays } from '../../db/overlays';
import { documentWithoutLineNumbers } from '../../sources/document';
import { faultWithDocumentLine } from '../../sources/validate';
import { invalidFieldError, notFoundError, throwIfAnyFault } from '../../system/user-error';
import type { App, AppWithCatalog } from '../app';
import { requireEntry } from '../catalog/cache';
import { keysDeclaredByProjectFiles } from '../catalog/references';
import { throwIfInputHoldsSecrets } from '../catalog/screening';
import { paginateBySortKey, type PageRequest } from '../paging';
import { overlayWithoutNotes } from './access';

/** For this long, explain still shows what an overlay held and that it has expired. */
const AFTERLIFE_MS = 24 * 3600 * 1000;

const forgottenBefore = (app: Pick<App, 'machine'>) => new Date(app.machine.now().getTime() - AFTERLIFE_MS);

export function activeOverlayLayers(app: Pick<App, 'db' | 'files' | 'machine'>, project: string): ScopeLayer[] {
  const now = app.machine.now().getTime();
  const overlays = storedOverlays(app.db, project);
  for (const end of overlays.map(({ expiresAt }) => Date.parse(expiresAt)))
    for (const time of [end, end + AFTERLIFE_MS]) if (time >= now) app.files.changeAt(time);
  return overlays
    .filter(({ expiresAt }) => new Date(expiresAt) >= forgottenBefore(app))
    .map(({ id, expiresAt, ...content }) => ({
      origin: { layer: 'session', source: `overlay:${id}` },
      content,
      expiresAt,
    }));
}

export const throwIfOverlayHasSecrets = (app: Pick<App, 'host'>, overlay: Overlay, at: FieldPath): void =>
  throwIfInputHoldsSecrets(app, documentWithoutLineNumbers(overlay), [{ entry: overlay, at }]);

export function addOverlay(
  app: AppWithCatalog,
  { project, ttl, expiresAt, createdAt, ...changes }: NewOverlay,
  requestId?: string,
): StoredOverlay {
  throwIfOverlayHasSecrets(app, changes, []);
  const now = app.machine.now();
  const end = new Date(expiresAt ?? now.getTime() + durationSeconds(ttl ?? '') * 1000);
  if (end <= now || end.getUTCFullYear() > 9999)
    throw invalidFieldError(
      ttl ? 'ttl' : 'expiresAt',
      'The overlay would never apply.',
      'Let it expire in the future.',
    );
  const start = new Date(createdAt ?? now);
  if (start > now || start.getUTCFullYear() < 1970)
    throw invalidFieldError(
      'createdAt',
      'No overlay was created then.',
      "Leave it out, or give the ended overlay's own.",
    );

  const overlay = {
    id: randomBytes(4).toString('hex'),
    project,
    createdAt: start.toISOString(),
    expiresAt: end.toISOString(),
    ...changes,
  };
  const shared = keysDeclaredByProjectFiles(app, [
    requireEntry(app.catalog.current, 'projects', project, 'project'),
  ]).get(project);
  return inWriteTransaction(app.db, () => {
    const catalog = app.catalog.current;
    const unknown = referencesOfOverlay(changes).filter(({ key }) => !catalog.byKey.has(key) && !shared?.has(key));
    throwIfAnyFault(
      'invalid',
      unknown.map(({ key, path }) =>
        faultWithDocumentLine(documentWithoutLineNumbers(changes), path, {
          code: 'reference-unknown',
          ...describeUnknown(catalog, key),
        }),
      ),
    );
    deleteOverlaysExpiredBefore(app.db, forgottenBefore(app));
    insertOverlay(app.db, overlay);
    app.events.append({ type: 'overlay.changed', requestId, payload: { id: overlay.id, project, action: 'added' } });
    return overlay;
  });
}

export function listOverlays(
  app: Pick<App, 'db' | 'machine'>,
  request: PageRequest & { project?: string },
  trusted: boolean,
): Page<StoredOverlay> {
  const live = storedOverlays(app.db, request.project).filter(
    ({ expiresAt }) => new Date(expiresAt) > app.machine.now(),
  );
  return paginateBySortKey(
    trusted ? live : live.map(overlayWithoutNotes),
    ({ createdAt, id }) => `${createdAt} ${id}`,
    request,
  );
}

export function removeOverlay(app: Pick<App, 'db' | 'events'>, id: string, requestId?: string): void {
  inWriteTransaction(app.db, () => {
    const removed = deleteOverlay(app.db, id);
    if (!removed) throw notFoundError('overlay', id, { fix: 'List them with GET /v1/overlays.' });
    app.events.append({
      type: 'overlay.changed',
      requestId,
      payload: { id, project: removed.project, action: 'removed' },
    });
  });
}
