import { z } from 'zod';
import { Duration } from '../duration';
import { fields, FilledText, Flag, Scalar } from '../fields';
import type { FeatureSchema } from './feature';

export const WorkspaceScope = z.enum(['thread', 'assistant']);
export const WorkspaceChoice = z.enum([...WorkspaceScope.options, 'none']);

export const WorkspacePolicy = fields({
  scope: WorkspaceChoice.optional().describe('Defaults to thread.'),
  ttl: Duration.optional(),
  idle: Duration.optional(),
  cleanOnExit: Flag.optional(),
  image: FilledText.optional().describe('Not enforced.'),
  memory: Scalar.optional().describe('Not enforced.'),
  network: Scalar.optional().describe('Not enforced.'),
});
export type WorkspacePolicy = z.infer<typeof WorkspacePolicy>;

const DESCRIPTION = 'Run in a leased git worktree.';

export const workspaces = {
  profile: { workspace: z.union([WorkspacePolicy, WorkspaceChoice]).optional().describe(DESCRIPTION) },
  launch: { workspace: WorkspaceChoice.optional().describe(DESCRIPTION) },
  record: {
    workspace: z.object({ id: z.string(), scope: WorkspaceScope, path: z.string(), branch: z.string() }).optional(),
  },
  events: ['workspace.changed'],
} as const satisfies FeatureSchema;
