import { z } from 'zod';
import { Binding, Resource } from './catalog';
import { fields, Id } from './fields';
import { pageOf } from './page';
import { Support } from './view';
import { PLACE } from './viewer';
import { LISTS } from './plain/vocabulary';

export const Health = z.object({
  status: z.literal('ok'),
  version: z.string(),
  home: z.string().describe('The folder that ~ stands for.'),
  now: z.iso.datetime(),
  demo: z.boolean().describe('Launches go to a stand-in model.'),
});
export type Health = z.infer<typeof Health>;

export const ProjectBinding = z.object({
  project: z.string(),
  role: z.string(),
  ...Binding.shape,
  file: z.string().optional().describe('Where it stands, if in a live file.'),
});
export type ProjectBinding = z.infer<typeof ProjectBinding>;

export const BindRequest = fields({
  ...PLACE,
  role: Id,
  ...Binding.shape,
  create: Resource.omit({ id: true }).optional().describe('Makes the resource too, from these fields. It must be new.'),
});
export type BindRequest = z.infer<typeof BindRequest>;

export const Bound = ProjectBinding.extend({
  registered: z.string().optional().describe('The folder, if it became a project for this.'),
  replaced: z.string().optional().describe('The resource that had the role before.'),
});
export type Bound = z.infer<typeof Bound>;

export const Applied = z.object({
  dryRun: z.boolean(),
  created: z.array(z.string()),
  updated: z.array(z.string()),
  unchanged: z.array(z.string()),
  deleted: z.array(z.string()),
  dropped: z
    .array(z.object({ key: z.string(), fields: z.array(z.string()) }))
    .optional()
    .describe('What the updated entries lose, since each is replaced whole. Absent if they lose nothing.'),
});
export type Applied = z.infer<typeof Applied>;

export const CatalogRow = z.object({
  key: z.string(),
  list: z.enum(LISTS),
  id: z.string(),
  summary: z.string(),
  source: z.string(),
  stored: z.boolean().describe('False for an entry that is built in or comes from a live file.'),
  usedBy: z.array(z.string()),
  entry: z.record(z.string(), z.unknown()).optional().describe('Given, with its ETag, when the request names an id.'),
  etag: z.string().optional(),
});
export type CatalogRow = z.infer<typeof CatalogRow>;

export const CatalogPage = pageOf(CatalogRow).extend({
  counts: z.record(z.enum(LISTS), z.int()),
  unusedFiles: z.array(z.string()).optional().describe('The files whose entries are left out because of a mistake.'),
});
export type CatalogPage = z.infer<typeof CatalogPage>;

export const HarnessInfo = z.object({
  id: z.string(),
  name: z.string(),
  installed: z.boolean(),
  version: z.string().nullable(),
  tested: z.string().nullable(),
  support: Support,
  install: z.string(),
  forks: z.boolean().describe('It can start a session as a copy of another.'),
});
export type HarnessInfo = z.infer<typeof HarnessInfo>;
