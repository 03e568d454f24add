import { fields, Id } from '@bindery/schema';
import { z } from 'zod';
import { NO_CONTENT, PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from '../../core';
import { inspectWorkspace, listWorkspaces, requireWorkspaceLease } from './inspect';
import { pruneWorkspaces } from './prune';
import { discardWorkspace } from './remove';
import { WorkspacePruneRequest, WorkspacePruneResult, WorkspaceDetail, WorkspaceList } from './schema';

export const workspaceRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/workspaces',
    summary: 'List leased worktrees, and those kept for the work in them',
    open: true,
    query: fields({ ...PAGING_QUERY_FIELDS, project: Id.optional() }),
    reply: WorkspaceList,
    handle: ({ app, query }) => listWorkspaces(app, query),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/workspaces/prune',
    summary: 'Remove every workspace that is not in use and holds no work',
    body: WorkspacePruneRequest.optional(),
    reply: WorkspacePruneResult,
    handle: ({ app, bytes, body }) => pruneWorkspaces(app, (bytes.length > 0 && body()) || {}),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/workspaces/:id',
    summary: 'One workspace, with the files and commits that discarding it would lose',
    reply: WorkspaceDetail,
    handle: ({ app, params }) => inspectWorkspace(app, requireWorkspaceLease(app, params.id)),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/workspaces/:id',
    summary: 'Discard one workspace. If it holds work, that needs force',
    query: fields({
      force: BooleanQueryParam,
      hash: z.string().optional().describe('From GET. It is refused if the workspace holds anything else by now.'),
    }),
    ...NO_CONTENT,
    handle: async ({ app, params, query }) => void (await discardWorkspace(app, params.id, query)),
  }),
] as const;
