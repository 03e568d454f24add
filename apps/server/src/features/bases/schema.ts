import { advice, Failure, fields, Id, VIEWER } from '@bindery/schema';
import { z } from 'zod';

export const BaseSession = z.object({
  alias: z.string(),
  managed: z.boolean().describe('Rebuilt from its definition on any machine. The others are local to this one.'),
  project: z.string().nullable(),
  cwd: z.string(),
  profile: z.string(),
  harness: z.string(),
  sessionId: z.string().nullable(),
  launch: z.string().nullable().describe('The launch that made it, or is making it.'),
  builtAt: z.iso.datetime().nullable(),
  state: z.enum(['fresh', 'stale', 'building', 'failed', 'unknown']),
  changes: z.array(z.string()).describe('Why it is stale.'),
  error: Failure.nullable(),
});
export type BaseSession = z.infer<typeof BaseSession>;

export const NewBase = fields({
  alias: Id.refine(
    (alias) => !['default', 'none'].includes(alias),
    advice('This alias is reserved.', 'Choose another.'),
  ),
  from: z
    .string()
    .trim()
    .regex(/^\w[\w-]{0,127}$/, advice('This is not an id.', "Give a launch's id, or the harness's id of a session.")),
  ...VIEWER,
});
export type NewBase = z.infer<typeof NewBase>;
