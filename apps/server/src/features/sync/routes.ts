import { fields, PLACE } from '@bindery/schema';
import { defineRoute, hasManyEntries } from '../../core';
import { SyncRequest, SyncResult, SyncStatus } from './schema';
import { readSyncStatus } from './status';
import { syncHosts } from './sync';

export const syncRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/sync',
    summary: 'The hosts that were synced in a project, and how many syncs can be undone',
    query: fields(PLACE),
    reply: SyncStatus,
    handle: ({ app, query }) => readSyncStatus(app, query),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/sync',
    summary: 'Preview or write the View as files, for hosts that cannot be launched',
    body: SyncRequest,
    reply: SyncResult,
    isLong: hasManyEntries,
    movesIfSlow: true,
    handle: ({ app, body }) => syncHosts(app, body()),
  }),
] as const;
