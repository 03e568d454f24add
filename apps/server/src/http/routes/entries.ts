import { type Entry, ENTRY_SCHEMAS, fields, Id, type List, LISTS, NOUNS, pageOf, PLACE, Tool } from '@bindery/schema';
import { z } from 'zod';
import { requireEntry } from '../../core/catalog/cache';
import {
  deleteEntry,
  editEntry,
  etagOf,
  listEntries,
  patchEntry,
  type EntryWriteOptions,
} from '../../core/catalog/entries';
import { listProfilesUsingEachTool } from '../../core/checks/measure';
import { NO_CONTENT, PAGING_QUERY_FIELDS, type RequestContext, defineRoute } from '../../core/routes/route';
import { parseJson } from '../../sources/json';

export const entryWriteOptionsOfRequest = ({
  http,
  requestId,
}: Pick<RequestContext, 'http' | 'requestId'>): EntryWriteOptions => ({
  ifMatch: http.req.header('if-match'),
  ifNoneMatch: http.req.header('if-none-match'),
  requestId,
});

function tagged({ http }: Pick<RequestContext, 'http'>, entry: Entry): Entry {
  http.header('etag', etagOf(entry));
  return entry;
}

const LISTING = { ...PAGING_QUERY_FIELDS, tag: z.string().optional() };

const listRoute = (list: Exclude<List, 'tools'>) =>
  defineRoute({
    method: 'GET',
    path: `/v1/${list}`,
    summary: `List ${list}`,
    open: true,
    query: fields(LISTING),
    reply: pageOf<z.ZodType<Entry>>(ENTRY_SCHEMAS[list]),
    handle: ({ app, query }) => listEntries(app, list, query),
  });

const toolListRoute = defineRoute({
  method: 'GET',
  path: '/v1/tools',
  summary: 'List tools',
  open: true,
  query: fields({ ...LISTING, ...PLACE }),
  reply: pageOf(z.object({ ...Tool.shape, profiles: z.array(z.string()).describe('Those that get it.') })),
  movesIfSlow: true,
  handle({ app, query: { project, cwd, ...page }, trusted }) {
    const { items, next } = listEntries(app, 'tools', page);
    const profilesOf = listProfilesUsingEachTool(app, { project, cwd }, trusted);
    return { items: items.map((tool) => ({ ...tool, profiles: profilesOf(tool) })), next };
  },
});

function routesOf(list: List) {
  const schema: z.ZodType<Entry> = ENTRY_SCHEMAS[list];
  const withOptionalId = z.strictObject({ ...ENTRY_SCHEMAS[list].shape, id: Id.optional() }) as z.ZodType;
  const noun = NOUNS[list];
  const path = `/v1/${list}/:id` as const;
  return [
    defineRoute({
      method: 'GET',
      path,
      summary: `Read one ${noun}, with its ETag`,
      open: true,
      reply: schema,
      handle: (call) => tagged(call, requireEntry(call.app.catalog.current, list, call.params.id).entry),
    }),
    defineRoute({
      method: 'PUT',
      path,
      summary: `Create or replace one ${noun}. If-Match and If-None-Match are honoured`,
      body: withOptionalId,
      reply: schema,
      statuses: [200, 201],
      handle(call) {
        const { entry, created } = editEntry(
          call.app,
          list,
          call.params.id,
          () => parseJson(call.bytes),
          entryWriteOptionsOfRequest(call),
        );
        if (created) call.http.status(201);
        return tagged(call, entry);
      },
    }),
    defineRoute({
      method: 'PATCH',
      path,
      summary: `Change one ${noun} by JSON merge patch, in which null removes a field`,
      body: z.record(z.string(), z.unknown()),
      reply: schema,
      handle: (call) =>
        tagged(
          call,
          patchEntry(call.app, list, call.params.id, parseJson(call.bytes), entryWriteOptionsOfRequest(call)).entry,
        ),
    }),
    defineRoute({
      method: 'DELETE',
      path,
      summary: `Delete one ${noun} that nothing uses`,
      ...NO_CONTENT,
      handle: (call) => void deleteEntry(call.app, list, call.params.id, entryWriteOptionsOfRequest(call)),
    }),
  ] as const;
}

export const entryRoutes = [
  ...LISTS.filter((list) => list !== 'tools').map(listRoute),
  toolListRoute,
  ...LISTS.flatMap(routesOf),
];
