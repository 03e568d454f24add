import { z } from 'zod';
import { fields, FilledText } from './fields';
import { PERMISSION_CHOICES } from './plain/vocabulary';

export const PermissionMode = z.enum(['deny', 'ask']);
export type PermissionMode = z.infer<typeof PermissionMode>;

const PermissionChoice = z.enum(PERMISSION_CHOICES);

/** What a harness wants to do, as it is shown to the user. */
export const PermissionCall = z.object({
  tool: z.string(),
  kind: z.enum(['command', 'change', 'other']),
  subject: z.string().describe('The whole command, or the paths or the address asked for.'),
  detail: z.string().optional().describe('The rest of the call.'),
  diff: z.string().optional().describe('A change to files, as a unified diff.'),
  reason: z.string().optional().describe('In the words of the agent or its harness.'),
  covers: z.string().describe('What allow-for-launch would allow.'),
  redacted: z.boolean().describe('Whether a part is hidden because it looks like a secret.'),
});
export type PermissionCall = z.infer<typeof PermissionCall>;

export const PermissionRequest = z.object({
  id: z.string(),
  launch: z.string(),
  profile: z.string(),
  project: z.string().nullable(),
  harness: z.string(),
  cwd: z.string(),
  ...PermissionCall.shape,
  askedAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().describe('Without a decision by then, the call is denied.'),
});
export type PermissionRequest = z.infer<typeof PermissionRequest>;

export const PermissionAnswer = fields({
  decision: PermissionChoice,
  message: FilledText.pipe(z.string().max(4000)).optional().describe('With deny: the reason, which the agent gets.'),
});
export type PermissionAnswer = z.infer<typeof PermissionAnswer>;

export const PermissionDecision = z.object({
  id: z.string(),
  tool: z.string(),
  subject: z.string().optional().describe('Its start. Needs the token.'),
  decision: PermissionChoice,
  by: z
    .enum(['user', 'earlier-decision', 'timeout', 'harness', 'launch-end'])
    .describe(
      'earlier-decision is an allow-for-launch that covers the call. harness means that it took the request back.',
    ),
  message: z.string().optional().describe('Needs the token.'),
  askedAt: z.iso.datetime(),
  decidedAt: z.iso.datetime(),
});
export type PermissionDecision = z.infer<typeof PermissionDecision>;
