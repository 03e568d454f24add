import { type Entry, ENTRY_SCHEMAS, fields, Id, type List, LISTS, NOUNS, pageOf, PLACE, Tool } from '@bindery/schema';
import { z } from 'zod';
import { requireEntry } from '../../core/catalog/cache';
import { deleteEntry, editEntry, etagOf, listEntries, patchEntry, type WriteOptions } from '../../core/catalog/entries';
import { profilesByTool } from '../../core/checks/measure';
import { NO_CONTENT, PAGING, type RequestContext, route } from '../../core/routes/route';
import { parseJson } from '../../sources/json';

export const writeOptions = ({ http, requestId }: Pick<RequestContext, 'http' | 'requestId'>): WriteOptions => ({
  ifMatch: http.req.header('if-match'),
  ifNoneMatch: http.req.header('if-none-match'),
  requestId,
});

function tagged({ http }: Pick<RequestContext, 'http'>, entry: Entry): Entry {
  http.header('etag', etagOf(entry));
  return entry;
}

const LISTING = { ...PAGING, tag: z.string().optional() };

const listRoute = (list: Exclude<List, 'tools'>) =>
  route({
    method: 'GET',
    path: `/v1/${list}`,
    summary: `List ${list}`,
    open: true,
    query: fields(LISTING),
    reply: pageOf<z.ZodType<Entry>>(ENTRY_SCHEMAS[list]),
    handle: ({ app, query }) => listEntries(app, list, query),
  });

const toolListRoute = route({
  method: 'GET',
  path: '/v1/tools',
  summary: 'List tools',
  open: true,
  query: fields({ ...LISTING, ...PLACE }),
  reply: pageOf(z.object({ ...Tool.shape, profiles: z.array(z.string()).describe('Those that get it.') })),
  handle({ app, query: { project, cwd, ...page }, trusted }) {
    const { items, next } = listEntries(app, 'tools', page);
    const profilesOf = profilesByTool(app, { project, cwd }, trusted);
    return { items: items.map((tool) => ({ ...tool, profiles: profilesOf(tool) })), next };
  },
});

function routesOf(list: List) {
  const schema: z.ZodType<Entry> = ENTRY_SCHEMAS[list];
  const withOptionalId = z.strictObject({ ...ENTRY_SCHEMAS[list].shape, id: Id.optional() }) as z.ZodType;
  const noun = NOUNS[list];
  const path = `/v1/${list}/:id` as const;
  return [
    route({
      method: 'GET',
      path,
      summary: `Read one ${noun}, with its ETag`,
      open: true,
      reply: schema,
      handle: (call) => tagged(call, requireEntry(call.app.catalog.current, list, call.params.id).entry),
    }),
    route({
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
          writeOptions(call),
        );
        if (created) call.http.status(201);
        return tagged(call, entry);
      },
    }),
    route({
      method: 'PATCH',
      path,
      summary: `Change one ${noun} by JSON merge patch, in which null removes a field`,
      body: z.record(z.string(), z.unknown()),
      reply: schema,
      handle: (call) =>
        tagged(call, patchEntry(call.app, list, call.params.id, parseJson(call.bytes), writeOptions(call)).entry),
    }),
    route({
      method: 'DELETE',
      path,
      summary: `Delete one ${noun} that nothing uses`,
      ...NO_CONTENT,
      handle: (call) => void deleteEntry(call.app, list, call.params.id, writeOptions(call)),
    }),
  ] as const;
}

export const entryRoutes = [
  ...LISTS.filter((list) => list !== 'tools').map(listRoute),
  toolListRoute,
  ...LISTS.flatMap(routesOf),
];
