import { Applied, fields, Manifest } from '@bindery/schema';
import { z } from 'zod';
import { applyManifest, exportManifest, formatManifestAsYaml } from '../../core/catalog/manifest';
import { hasLargeBody, hasManyEntries } from '../../core/routes/long';
import { plainTextResponse, BooleanQueryParam, defineRoute } from '../../core/routes/route';

export const manifestRoutes = [
  defineRoute({
    method: 'POST',
    path: '/v1/apply',
    summary: 'Store a manifest, in JSON or YAML: all of it or nothing',
    query: fields({ dryRun: BooleanQueryParam, prune: BooleanQueryParam }),
    body: Manifest,
    reply: Applied,
    isLong: hasLargeBody,
    handle: ({ app, bytes, query, requestId }) => applyManifest(app, bytes, { ...query, requestId }),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/export',
    summary: 'Everything stored, as a manifest',
    open: true,
    query: fields({ format: z.enum(['json', 'yaml']).optional() }),
    reply: Manifest,
    isLong: hasManyEntries,
    handle({ app, query }) {
      const manifest = exportManifest(app);
      return query.format === 'yaml' ? plainTextResponse(formatManifestAsYaml(manifest), 'application/yaml') : manifest;
    },
  }),
] as const;
