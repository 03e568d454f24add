import { z } from 'zod';
import { fields, Id } from './fields';
import { PLACE } from './viewer';

export const ProbeRequest = fields({
  profile: Id.optional(),
  ...PLACE,
  harness: Id.optional(),
  dryRun: z.boolean().optional().describe('Only say which side effects a probe would have.'),
});
export type ProbeRequest = z.infer<typeof ProbeRequest>;

export const ProbeCheck = z.object({
  subject: z.string(),
  predicted: z.enum(['sent', 'not-sent']),
  observed: z.enum(['sent', 'not-sent', 'unknown']),
  verdict: z.enum(['agrees', 'differs', 'unchecked']),
  note: z.string().optional(),
});
export type ProbeCheck = z.infer<typeof ProbeCheck>;

export const Probe = z.object({
  profile: z.string(),
  harness: z.string(),
  harnessVersion: z.string().nullable(),
  digest: z.string(),
  sideEffects: z.array(z.string()),
  agrees: z.boolean().nullable().describe('Null in a dry run.'),
  items: z.array(ProbeCheck),
  native: z.array(ProbeCheck),
});
export type Probe = z.infer<typeof Probe>;
