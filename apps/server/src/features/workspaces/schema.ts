import { WorkspaceScope } from '@bindery/schema';
import { z } from 'zod';

export const Workspace = z.object({
  id: z.string(),
  scope: WorkspaceScope,
  project: z.string().nullable(),
  profile: z.string(),
  repository: z.string(),
  path: z.string(),
  branch: z.string(),
  state: z.enum(['running', 'leased', 'expired', 'kept']),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().describe('The earlier of its two limits.'),
  keptFor: z.array(z.string()).describe('What removing it would lose.'),
});
export type Workspace = z.infer<typeof Workspace>;

export const PruneResult = z.object({ removed: z.array(z.string()), kept: z.array(Workspace) });
export type PruneResult = z.infer<typeof PruneResult>;
