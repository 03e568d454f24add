import { CatalogPage, Diff, fields, HarnessInfo, Id, LISTS, pageOf, PLACE, Profile } from '@bindery/schema';
import { z } from 'zod';
import { browseCatalog } from '../../core/catalog/overview';
import { hasManyEntries } from '../../core/routes/long';
import { PAGING_QUERY_FIELDS, defineRoute } from '../../core/routes/route';
import { diffDraftProfile } from '../../core/view/diff';
import { listHarnesses } from '../../core/view/harness-version';

export const catalogBrowsingRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/catalog',
    summary: 'Search every entry, with where it is declared and what uses it',
    open: true,
    query: fields({
      ...PAGING_QUERY_FIELDS,
      list: z.enum(LISTS).optional(),
      id: Id.optional(),
      project: Id.optional().describe('Whose .bindery.yaml to include.'),
      q: z.string().optional(),
    }),
    reply: CatalogPage,
    handle: ({ app, query }) => browseCatalog(app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/harnesses',
    summary: 'List the harnesses that Bindery knows, and whether each is installed',
    open: true,
    reply: pageOf(HarnessInfo),
    handle: ({ app }) => ({ items: listHarnesses(app), next: null }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/preview',
    leavesStoreAlone: true,
    summary: 'What saving this Profile would change. Nothing is stored',
    query: fields(PLACE),
    body: Profile,
    reply: Diff,
    isLong: hasManyEntries,
    movesIfSlow: true,
    handle: ({ app, body, query }) => diffDraftProfile(app, body(), query),
  }),
] as const;
