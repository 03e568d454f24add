import { fields, Id, pageOf, VIEWER } from '@bindery/schema';
import { NO_CONTENT, pageByKey, PAGING, QueryFlag, route } from '../../core';
import { addBase, listBases, refreshBase, removeBase } from './manage';
import { BaseSession, NewBase } from './schema';

export const baseRoutes = [
  route({
    method: 'GET',
    path: '/v1/bases',
    summary: 'List base sessions, each with what has changed since it was built',
    open: true,
    query: fields({ ...PAGING, project: Id.optional() }),
    reply: pageOf(BaseSession),
    handle: ({ app, query }) =>
      pageByKey(
        listBases(app, query.project),
        ({ alias, cwd, profile, harness }) => [alias, cwd, profile, harness].join('\n'),
        query,
      ),
  }),
  route({
    method: 'POST',
    path: '/v1/bases',
    summary: "Give a launch's session, or one of a harness's own, an alias as a base",
    body: NewBase,
    reply: BaseSession,
    statuses: [201],
    handle: ({ app, body }) => addBase(app, body()),
  }),
  route({
    method: 'POST',
    path: '/v1/bases/:alias/refresh',
    summary: 'Warm a base up now. This calls the model',
    query: fields(VIEWER),
    reply: BaseSession,
    handle: ({ app, params, query }) => refreshBase(app, params.alias, query, () => undefined),
  }),
  route({
    method: 'DELETE',
    path: '/v1/bases/:alias',
    summary: 'Forget a base. A managed one needs force',
    query: fields({ ...VIEWER, force: QueryFlag }),
    ...NO_CONTENT,
    handle: ({ app, params, query }) => removeBase(app, params.alias, query),
  }),
] as const;
