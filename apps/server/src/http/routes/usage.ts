import {
  DEFAULT_USAGE_DAYS,
  fields,
  Id,
  MAX_USAGE_DAYS,
  numeric,
  SessionList,
  Trim,
  TrimRequest,
  UsageReport,
} from '@bindery/schema';
import { z } from 'zod';
import { PAGING_QUERY_FIELDS, defineRoute } from '../../core/routes/route';
import type { BackgroundTranscriptReader } from '../../core/usage/reading/state';
import { reportUsage } from '../../core/usage/report';
import { listSessions } from '../../core/usage/sessions';
import { trimProfile } from '../../core/usage/trim';

/** After this long, a request gets what has been read so far. */
const WAIT_MS = 2000;

const FILTER = { project: Id.optional(), harness: Id.optional() };

export const usageRoutes = (reading: BackgroundTranscriptReader) =>
  [
    defineRoute({
      method: 'GET',
      path: '/v1/sessions',
      summary: "List the harnesses' sessions, also those that began without Bindery, the latest first",
      query: fields({ ...PAGING_QUERY_FIELDS, ...FILTER }),
      reply: SessionList,
      async handle({ app, query }) {
        const state = await reading.catchUp(app, WAIT_MS);
        return { ...listSessions(app, query), ...state };
      },
    }),
    defineRoute({
      method: 'GET',
      path: '/v1/usage',
      summary: 'Rank what sessions were offered by its cost and its use, and add up their tokens',
      query: fields({ days: numeric(z.int().min(1).max(MAX_USAGE_DAYS)).default(DEFAULT_USAGE_DAYS), ...FILTER }),
      reply: UsageReport,
      async handle({ app, query }) {
        const state = await reading.catchUp(app, WAIT_MS);
        return { ...reportUsage(app, query), ...state };
      },
    }),
    defineRoute({
      method: 'POST',
      path: '/v1/trim',
      summary: "Add what sessions never used, or what the request names, to a Profile's switchOff",
      body: TrimRequest,
      reply: Trim,
      movesIfSlow: true,
      async handle({ app, body, requestId }) {
        const request = body();
        // A use may be in the part that is not read yet.
        const mustBeWhole = !request.dryRun && !request.switchOff;
        const state = await reading.catchUp(app, mustBeWhole ? undefined : WAIT_MS);
        return { ...trimProfile(app, request, requestId), ...state };
      },
    }),
  ] as const;
