import { fields, Id, pageOf } from '@bindery/schema';
import { NO_CONTENT, pageByKey, PAGING, QueryFlag, route } from '../../core';
import { listWorkspaces } from './leases';
import { discardWorkspace, pruneWorkspaces } from './remove';
import { PruneResult, Workspace } from './schema';

export const workspaceRoutes = [
  route({
    method: 'GET',
    path: '/v1/workspaces',
    summary: 'List leased worktrees, and those kept for the work in them',
    open: true,
    query: fields({ ...PAGING, project: Id.optional() }),
    reply: pageOf(Workspace),
    handle: ({ app, query }) =>
      pageByKey(
        listWorkspaces(app).filter(({ project }) => query.project === undefined || project === query.project),
        ({ createdAt, id }) => createdAt + id,
        query,
      ),
  }),
  route({
    method: 'POST',
    path: '/v1/workspaces/prune',
    summary: 'Remove every workspace that is not in use and holds no work',
    reply: PruneResult,
    handle: ({ app }) => pruneWorkspaces(app),
  }),
  route({
    method: 'DELETE',
    path: '/v1/workspaces/:id',
    summary: 'Discard one workspace. If it holds work, that needs force',
    query: fields({ force: QueryFlag }),
    ...NO_CONTENT,
    handle: ({ app, params, query }) => discardWorkspace(app, params.id, query.force),
  }),
] as const;
