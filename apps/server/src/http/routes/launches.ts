import {
  BinderyEvent,
  fields,
  Id,
  Launch,
  LaunchItem,
  LaunchRequest,
  LaunchStatus,
  pageOf,
  StartedLaunch,
  View,
} from '@bindery/schema';
import { z } from 'zod';
import { cancelLaunch } from '../../core/launch/cancel';
import { followLaunch } from '../../core/launch/follow';
import { startHeadless } from '../../core/launch/headless';
import { prepareLaunch } from '../../core/launch/prepare';
import { requireLaunch } from '../../core/launch/records';
import { validateLaunch } from '../../core/launch/validate';
import { PAGING, QueryFlag, route } from '../../core/routes/route';
import { listLaunches, listLaunchItems, readLaunch } from '../../core/usage/launches';
import { viewForReader } from '../../core/view/access';
import { parseJson } from '../../sources/json';
import { eventStream, lastEventId } from '../sse';

const STREAM = {
  query: fields({ after: z.string().optional().describe('As the Last-Event-ID header.') }),
  reply: BinderyEvent,
  produces: 'text/event-stream',
} as const;

export const launchRoutes = [
  route({
    method: 'POST',
    path: '/v1/launches',
    summary: 'Run a harness headless. A dry run answers 200 with the View, and starts nothing',
    query: fields({ wait: QueryFlag }),
    body: LaunchRequest,
    reply: z.union([StartedLaunch, View.extend({ dryRun: z.literal(true) })]),
    statuses: [201, 200],
    async handle({ app, http, bytes, query, requestId }) {
      const request = validateLaunch(parseJson(bytes), 'headless');
      const prepared = await prepareLaunch(app, request);
      const { view } = prepared;
      if (request.dryRun) {
        http.status(200);
        return { dryRun: true as const, ...viewForReader({ trusted: true }, view) };
      }
      const { started, ended } = await startHeadless(app, prepared, { ...request, requestId });
      http.header('location', `/v1/launches/${started.id}`);
      if (!query.wait) ended.catch(console.error);
      return {
        ...(query.wait ? await ended : started),
        projectReason: view.project.reason.message,
        diagnostics: view.diagnostics,
      };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/launches',
    summary: 'List launch records, newest first',
    open: true,
    query: fields({
      ...PAGING,
      project: Id.optional(),
      profile: Id.optional(),
      harness: Id.optional(),
      status: LaunchStatus.optional(),
      q: z.string().max(500).optional().describe('Words of the title, the branch, a changed file or a thing used.'),
    }),
    reply: pageOf(Launch),
    handle: ({ app, query, trusted }) => listLaunches(app, query, trusted),
  }),
  route({
    method: 'GET',
    path: '/v1/launches/:id',
    summary: 'Read one launch record',
    open: true,
    reply: Launch,
    handle: ({ app, params, trusted }) => readLaunch(app, params.id, trusted),
  }),
  route({
    method: 'GET',
    path: '/v1/launches/:id/items',
    summary: 'Set what a launch was to get beside what its transcript shows that it got and used',
    reply: pageOf(LaunchItem),
    handle: async ({ app, params }) => ({ items: await listLaunchItems(app, params.id), next: null }),
  }),
  route({
    method: 'POST',
    path: '/v1/launches/:id/cancel',
    summary: 'End a launch and every process that it started',
    reply: Launch,
    handle: ({ app, params }) => cancelLaunch(app, params.id),
  }),
  route({
    method: 'GET',
    path: '/v1/launches/:id/events',
    summary: "Stream one launch's events, from its start to its end",
    open: true,
    ...STREAM,
    handle({ app, http, params, trusted }) {
      const { id } = requireLaunch(app, params.id);
      const reader = { after: lastEventId(http) ?? 0, trusted };
      return eventStream(http, (signal) => followLaunch(app, id, reader, signal));
    },
  }),
  route({
    method: 'GET',
    path: '/v1/events',
    summary: 'Stream lifecycle events, from the server and the CLI alike',
    open: true,
    ...STREAM,
    handle({ app: { events }, http }) {
      // An id from another store, such as an earlier demo's, must not hide what happens next.
      const after = Math.min(lastEventId(http) ?? Infinity, events.latest());
      return eventStream(http, (signal) => events.follow(after, signal));
    },
  }),
] as const;
