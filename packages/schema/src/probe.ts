import { z } from 'zod';
import { fields, Id } from './fields';
import { Failure } from './failure';
import { PLACE } from './viewer';

export const ProbeRequest = fields({
  profile: Id.optional(),
  ...PLACE,
  harness: Id.optional(),
  full: z.boolean().optional().describe('Also run the hooks and servers that a session would, and keep their sizes.'),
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

export const RequestBalance = z.object({
  tokens: z.int().describe('The parts and what is unexplained, together.'),
  parts: z
    .array(z.object({ source: z.string(), tokens: z.int() }))
    .describe('Largest first. `harness` is its own prompt and tools, and `framing` the labels around the other parts.'),
  unexplainedTokens: z.int(),
  unexplained: z.array(z.string()).describe('The starts of the first lines that no source explains, redacted.'),
});
export type RequestBalance = z.infer<typeof RequestBalance>;

export const Probe = z.object({
  profile: z.string(),
  harness: z.string(),
  harnessVersion: z.string().nullable(),
  digest: z.string(),
  sideEffects: z.array(z.string()),
  agrees: z.boolean().nullable().describe('Null in a dry run.'),
  items: z.array(ProbeCheck),
  native: z.array(ProbeCheck),
  request: RequestBalance.optional(),
  notices: z.array(Failure).optional().describe('What did not run to its end.'),
});
export type Probe = z.infer<typeof Probe>;
