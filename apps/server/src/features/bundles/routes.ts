import { fields, FilledText } from '@bindery/schema';
import { NO_CONTENT, paginateBySortKey, PAGING_QUERY_FIELDS, defineRoute, hasManyEntries } from '../../core';
import { checkBundle } from './check';
import { exportBundle } from './export';
import { addBundle, listBundles, removeBundle, withBundleIdConflictWarning } from './manage';
import {
  AddedBundle,
  BundleCheckRequest,
  BundleList,
  BundleCheckResult,
  BundleExportRequest,
  BundleExportResult,
} from './schema';

export const bundleRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/bundles',
    summary: 'List the bundles that have been added',
    open: true,
    query: fields(PAGING_QUERY_FIELDS),
    reply: BundleList,
    handle({ app, query }) {
      const all = listBundles(app);
      return {
        ...paginateBySortKey(all, ({ id, path }) => `${id}\n${path}`, query),
        total: all.length,
        ready: all.filter(({ valid, approved }) => valid && approved).length,
      };
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/bundles',
    summary: 'Make a bundle a Profile, by reference',
    body: fields({ path: FilledText }),
    reply: AddedBundle,
    statuses: [201],
    handle: ({ app, body }) => addBundle(app, body().path),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/bundles/check',
    summary: 'Validate a bundle',
    body: BundleCheckRequest,
    reply: BundleCheckResult,
    handle: ({ app, body }) => withBundleIdConflictWarning(app, checkBundle(app, body().path, body().mode)),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/bundles/export',
    summary: "Write a Profile's View as a bundle, without secrets",
    body: BundleExportRequest,
    reply: BundleExportResult,
    isLong: hasManyEntries,
    movesIfSlow: true,
    handle: ({ app, body }) => exportBundle(app, body()),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/bundles/:id',
    summary: 'Forget a bundle, leaving its folder',
    query: fields({ path: FilledText.optional().describe('Only if it is read from this folder, as listed.') }),
    ...NO_CONTENT,
    handle: ({ app, params, query }) => void removeBundle(app, params.id, query.path),
  }),
] as const;
