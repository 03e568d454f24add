import { z } from 'zod';
import { fields, FilledText } from './fields';
import { Applied } from './replies';
import { PLACE } from './viewer';

const Keys = z.array(FilledText).optional();

export const ImportRequest = fields({
  ...PLACE,
  pick: Keys.describe('Only these keys. By default, everything new that carries no caution.'),
  skip: Keys,
  adopt: Keys.describe('MCP servers whose definition is copied instead of referred to, or "all".'),
  dryRun: z.boolean().optional(),
});
export type ImportRequest = z.infer<typeof ImportRequest>;

export const ImportResult = z.object({
  project: z.string().nullable(),
  offers: z.array(
    z.object({
      key: z.string(),
      source: z.string(),
      scope: z.string().describe('Where it will apply.'),
      status: z.enum(['new', 'present']),
      picked: z.boolean(),
      adoptable: z.boolean(),
      note: z.string().optional(),
    }),
  ),
  problems: z.array(z.string()),
  applied: Applied,
});
export type ImportResult = z.infer<typeof ImportResult>;

export const Approval = z.object({
  path: z.string(),
  hash: z.string(),
  approved: z.boolean(),
  fields: z.array(z.object({ field: z.string(), line: z.int().optional(), why: z.string(), value: z.string() })),
});
export type Approval = z.infer<typeof Approval>;
