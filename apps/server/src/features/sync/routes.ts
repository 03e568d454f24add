import { route } from '../../core';
import { SyncRequest, SyncResult } from './schema';
import { sync } from './sync';

export const syncRoutes = [
  route({
    method: 'POST',
    path: '/v1/sync',
    summary: 'Preview or write the View as files, for hosts that cannot be launched',
    body: SyncRequest,
    reply: SyncResult,
    handle: ({ app, body }) => sync(app, body()),
  }),
] as const;
