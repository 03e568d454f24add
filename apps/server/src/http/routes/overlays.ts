import { fields, Id, NewOverlay, pageOf, StoredOverlay } from '@bindery/schema';
import { NO_CONTENT, PAGING_QUERY_FIELDS, defineRoute } from '../../core/routes/route';
import { addOverlay, listOverlays, removeOverlay } from '../../core/view/overlays';

export const overlayRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/overlays',
    summary: 'List the overlays that have not expired',
    open: true,
    query: fields({ ...PAGING_QUERY_FIELDS, project: Id.optional() }),
    reply: pageOf(StoredOverlay),
    handle: ({ app, query, trusted }) => listOverlays(app, query, trusted),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/overlays',
    summary: "Add notes, facts or bindings to a project's launches, until they expire",
    body: NewOverlay,
    reply: StoredOverlay,
    statuses: [201],
    handle: ({ app, body, requestId }) => addOverlay(app, body(), requestId),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/overlays/:id',
    summary: 'End an overlay early',
    ...NO_CONTENT,
    handle: ({ app, params, requestId }) => removeOverlay(app, params.id, requestId),
  }),
] as const;
