import { CatalogChange, ChangeDetail, fields, pageOf, UndoResult } from '@bindery/schema';
import { z } from 'zod';
import { listCatalogChanges, readChangeDetail } from '../../core/catalog/history/list';
import { undoChange } from '../../core/catalog/history/undo';
import { PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from '../../core/routes/route';

const LISTING = fields({
  ...PAGING_QUERY_FIELDS,
  key: z.string().optional().describe('Only what touched this entry.'),
});

export const historyRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/history',
    summary: 'List the changes to the catalog, newest first',
    open: true,
    query: LISTING,
    reply: pageOf(CatalogChange),
    handle: ({ app, query }) => listCatalogChanges(app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/history/:id',
    summary: 'Read one change, with a page of its entries. Their values need the token',
    open: true,
    query: LISTING,
    reply: ChangeDetail,
    handle: ({ app, params, query, trusted }) => readChangeDetail(app, params.id, query, trusted),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/history/:id/undo',
    summary: 'Take back one change, unless a later one is in the way. The id "latest" is what "bindery undo" takes',
    query: fields({ dryRun: BooleanQueryParam }),
    body: fields({ dryRun: z.boolean().optional() }).optional(),
    reply: UndoResult,
    handle: ({ app, params, query, bytes, body, requestId }) =>
      undoChange(app, params.id, { dryRun: query.dryRun || (bytes.length > 0 && body()?.dryRun), requestId }),
  }),
] as const;
