import { fields, FilledText } from '@bindery/schema';
import { NO_CONTENT, pageByKey, PAGING, route } from '../../core';
import { checkBundle } from './check';
import { exportBundle } from './export';
import { addBundle, listBundles, removeBundle, withConflict } from './manage';
import { AddedBundle, BundleCheckRequest, BundleList, CheckedBundle, ExportRequest, ExportResult } from './schema';

export const bundleRoutes = [
  route({
    method: 'GET',
    path: '/v1/bundles',
    summary: 'List the bundles that have been added',
    open: true,
    query: fields(PAGING),
    reply: BundleList,
    handle({ app, query }) {
      const all = listBundles(app);
      return {
        ...pageByKey(all, ({ id, path }) => `${id}\n${path}`, query),
        total: all.length,
        ready: all.filter(({ valid, approved }) => valid && approved).length,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/bundles',
    summary: 'Make a bundle a Profile, by reference',
    body: fields({ path: FilledText }),
    reply: AddedBundle,
    statuses: [201],
    handle: ({ app, body }) => addBundle(app, body().path),
  }),
  route({
    method: 'POST',
    path: '/v1/bundles/check',
    summary: 'Validate a bundle',
    body: BundleCheckRequest,
    reply: CheckedBundle,
    handle: ({ app, body }) => withConflict(app, checkBundle(app, body().path, body().mode)),
  }),
  route({
    method: 'POST',
    path: '/v1/bundles/export',
    summary: "Write a Profile's View as a bundle, without secrets",
    body: ExportRequest,
    reply: ExportResult,
    handle: ({ app, body }) => exportBundle(app, body()),
  }),
  route({
    method: 'DELETE',
    path: '/v1/bundles/:id',
    summary: 'Forget a bundle, leaving its folder',
    query: fields({ path: FilledText.optional().describe('Only if it is read from this folder, as listed.') }),
    ...NO_CONTENT,
    handle: ({ app, params, query }) => void removeBundle(app, params.id, query.path),
  }),
] as const;
