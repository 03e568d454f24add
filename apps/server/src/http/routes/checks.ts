import {
  CheckState,
  fields,
  FreshnessPage,
  Id,
  Measurement,
  PLACE,
  Probe,
  ProbeRequest,
  Resource,
} from '@bindery/schema';
import { listFreshness, markResourceVerified } from '../../core/checks/freshness';
import { measureToolTokens } from '../../core/checks/measure';
import { probeHarness } from '../../core/checks/probe/probe';
import { hasManyEntries } from '../../core/routes/long';
import { PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from '../../core/routes/route';
import { entryWriteOptionsOfRequest } from './entries';

export const freshnessAndProbeRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/freshness',
    summary: 'Check every reference on this machine, worst first. No server is contacted',
    open: true,
    query: fields({
      ...PAGING_QUERY_FIELDS,
      project: Id.optional(),
      state: CheckState.optional(),
      inUse: BooleanQueryParam,
    }),
    reply: FreshnessPage,
    isLong: hasManyEntries,
    movesIfSlow: true,
    handle: ({ app, query }) => listFreshness(app, query),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/resources/:id/verify',
    summary: "Confirm that a resource's facts hold today",
    reply: Resource,
    handle: (call) => markResourceVerified(call.app, call.params.id, entryWriteOptionsOfRequest(call)),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/probe',
    leavesStoreAlone: true,
    summary: 'Run the real harness against a loopback sink, and compare its request with explain',
    body: ProbeRequest,
    reply: Probe,
    movesIfSlow: true,
    handle: ({ app, body }) => probeHarness(app, body()),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/tools/:id/measure',
    summary: 'Start or contact one MCP server, and count the tokens of its tools and instructions',
    query: fields(PLACE),
    reply: Measurement,
    handle: ({ app, params, query }) => measureToolTokens(app, params.id, query),
  }),
] as const;
