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
import { streamLaunchEvents } from '../../core/launch/follow';
import { startHeadlessLaunch } from '../../core/launch/headless';
import { prepareLaunch } from '../../core/launch/prepare';
import { requireLaunch } from '../../core/launch/records';
import { validateLaunchRequest } from '../../core/launch/validate';
import { PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from '../../core/routes/route';
import { listLaunches, compareLaunchItemsWithTranscript, readLaunch } from '../../core/usage/launches';
import { withholdPrivateViewText } from '../../core/view/access';
import { parseJson } from '../../sources/json';
import { serverSentEventsResponse, readLastEventIdHeader } from '../sse';

const STREAM = {
  query: fields({ after: z.string().optional().describe('As the Last-Event-ID header.') }),
  reply: BinderyEvent,
  produces: 'text/event-stream',
} as const;

export const launchRoutes = [
  defineRoute({
    method: 'POST',
    path: '/v1/launches',
    summary: 'Run a harness headless. A dry run answers 200 with the View, and starts nothing',
    query: fields({ wait: BooleanQueryParam }),
    body: LaunchRequest,
    reply: z.union([StartedLaunch, View.extend({ dryRun: z.literal(true) })]),
    statuses: [201, 200],
    async handle({ app, http, bytes, query, requestId }) {
      const request = validateLaunchRequest(parseJson(bytes), 'headless');
      const prepared = await prepareLaunch(app, request);
      const { view } = prepared;
      if (request.dryRun) {
        http.status(200);
        return { dryRun: true as const, ...withholdPrivateViewText({ trusted: true }, view) };
      }
      const { started, ended } = await startHeadlessLaunch(app, prepared, { ...request, requestId });
      http.header('location', `/v1/launches/${started.id}`);
      if (!query.wait) ended.catch(console.error);
      return {
        ...(query.wait ? await ended : started),
        projectReason: view.project.reason.message,
        diagnostics: view.diagnostics,
      };
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/launches',
    summary: 'List launch records, newest first',
    open: true,
    query: fields({
      ...PAGING_QUERY_FIELDS,
      project: Id.optional(),
      profile: Id.optional(),
      harness: Id.optional(),
      status: LaunchStatus.optional(),
      q: z.string().max(500).optional().describe('Words of the title, the branch, a changed file or a thing used.'),
    }),
    reply: pageOf(Launch),
    handle: ({ app, query, trusted }) => listLaunches(app, query, trusted),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/launches/:id',
    summary: 'Read one launch record',
    open: true,
    reply: Launch,
    handle: ({ app, params, trusted }) => readLaunch(app, params.id, trusted),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/launches/:id/items',
    summary: 'Set what a launch was to get beside what its transcript shows that it got and used',
    reply: pageOf(LaunchItem),
    handle: async ({ app, params }) => ({ items: await compareLaunchItemsWithTranscript(app, params.id), next: null }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/launches/:id/cancel',
    leavesStoreAlone: true,
    summary: 'End a launch and every process that it started',
    reply: Launch,
    handle: ({ app, params }) => cancelLaunch(app, params.id),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/launches/:id/events',
    summary: "Stream one launch's events, from its start to its end",
    open: true,
    ...STREAM,
    handle({ app, http, params, trusted }) {
      const { id } = requireLaunch(app, params.id);
      const reader = { after: readLastEventIdHeader(http) ?? 0, trusted };
      return serverSentEventsResponse(http, (signal) => streamLaunchEvents(app, id, reader, signal));
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/events',
    summary: 'Stream lifecycle events, from the server and the CLI alike',
    open: true,
    ...STREAM,
    handle({ app: { events }, http }) {
      // An id from another store, such as an earlier demo's, must not hide what happens next.
      const after = Math.min(readLastEventIdHeader(http) ?? Infinity, events.latest());
      return serverSentEventsResponse(http, (signal) => events.follow(after, signal));
    },
  }),
] as const;
