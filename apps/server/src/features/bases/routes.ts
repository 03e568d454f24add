import { fields, FilledText, Id, pageOf, VIEWER } from '@bindery/schema';
import { z } from 'zod';
import { NO_CONTENT, paginateBySortKey, PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from '../../core';
import { addBase, listBases, rebuildBase, removeBase } from './manage';
import { BaseSession, NewBase } from './schema';

const session = FilledText.optional().describe("Refuse unless this is still the base's sessionId.");

export const baseRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/bases',
    summary: 'List base sessions, each with what has changed since it was built',
    open: true,
    query: fields({ ...PAGING_QUERY_FIELDS, project: Id.optional() }),
    reply: pageOf(BaseSession).extend({
      total: z.int().describe('On all pages.'),
      outOfDate: z.int().describe('Those on all pages that are stale or failed.'),
    }),
    movesIfSlow: true,
    handle({ app, query }) {
      const all = listBases(app, query.project);
      return {
        ...paginateBySortKey(
          all,
          ({ alias, cwd, profile, harness, project }) => [alias, cwd, profile, harness, project].join('\n'),
          query,
        ),
        total: all.length,
        outOfDate: all.filter(({ state }) => state === 'stale' || state === 'failed').length,
      };
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/bases',
    summary: "Give a launch's session, or one of a harness's own, an alias as a base",
    body: NewBase,
    reply: BaseSession,
    statuses: [201],
    movesIfSlow: true,
    handle: ({ app, body }) => addBase(app, body()),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/bases/:alias/refresh',
    summary: 'Warm a base up now. This calls the model',
    query: fields({ ...VIEWER, session }),
    reply: BaseSession,
    handle: ({ app, params, query }) => rebuildBase(app, params.alias, query, () => undefined),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/bases/:alias',
    summary: 'Forget a base. A managed one needs force',
    query: fields({ ...VIEWER, session, force: BooleanQueryParam }),
    ...NO_CONTENT,
    movesIfSlow: true,
    handle: ({ app, params, query }) => removeBase(app, params.alias, query),
  }),
] as const;
