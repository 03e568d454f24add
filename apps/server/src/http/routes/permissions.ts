import { fields, Id, pageOf, PermissionAnswer, PermissionDecision, PermissionRequest } from '@bindery/schema';
import { decidePermission, listWaitingPermissions } from '../../core/permissions/requests';
import { defineRoute } from '../../core/routes/route';

export const permissionRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/permissions',
    summary: 'List the requests for permission that wait for a decision, oldest first',
    query: fields({ launch: Id.optional() }),
    reply: pageOf(PermissionRequest),
    handle: async ({ app, query }) => ({ items: await listWaitingPermissions(app, query.launch), next: null }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/permissions/:id',
    summary: 'Decide a request for permission, once',
    body: PermissionAnswer,
    reply: PermissionDecision,
    handle: ({ app, params, body }) => decidePermission(app, params.id, body()),
  }),
] as const;
