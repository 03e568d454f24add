import { route } from '../../core';
import { SyncRequest, SyncResult } from './schema';
import { syncHosts } from './sync';

export const syncRoutes = [
  route({
    method: 'POST',
    path: '/v1/sync',
    summary: 'Preview or write the View as files, for hosts that cannot be launched',
    body: SyncRequest,
    reply: SyncResult,
    handle: ({ app, body }) => syncHosts(app, body()),
  }),
] as const;
