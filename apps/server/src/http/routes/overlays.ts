import { fields, Id, NewOverlay, pageOf, StoredOverlay } from '@bindery/schema';
import { NO_CONTENT, PAGING, route } from '../../core/routes/route';
import { addOverlay, listOverlays, removeOverlay } from '../../core/view/overlays';

export const overlayRoutes = [
  route({
    method: 'GET',
    path: '/v1/overlays',
    summary: 'List the overlays that have not expired',
    open: true,
    query: fields({ ...PAGING, project: Id.optional() }),
    reply: pageOf(StoredOverlay),
    handle: ({ app, query }) => listOverlays(app, query),
  }),
  route({
    method: 'POST',
    path: '/v1/overlays',
    summary: "Add notes, facts or bindings to a project's launches, until they expire",
    body: NewOverlay,
    reply: StoredOverlay,
    statuses: [201],
    handle: ({ app, body, requestId }) => addOverlay(app, body(), requestId),
  }),
  route({
    method: 'DELETE',
    path: '/v1/overlays/:id',
    summary: 'End an overlay early',
    ...NO_CONTENT,
    handle: ({ app, params, requestId }) => removeOverlay(app, params.id, requestId),
  }),
] as const;
