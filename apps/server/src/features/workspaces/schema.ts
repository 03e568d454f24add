import { fields, Id, pageOf, WorkspaceScope } from '@bindery/schema';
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

export const WorkspaceList = pageOf(Workspace).extend({
  total: z.int().describe('On all pages.'),
  kept: z.int().describe('How many of those are kept.'),
  elsewhere: z.int().describe('How many there are outside the project that was named.'),
});
export type WorkspaceList = z.infer<typeof WorkspaceList>;

export const HeldWork = z.object({
  kind: z.enum(['changed', 'untracked', 'ignored', 'unwatched', 'commit']),
  name: z.string().describe("A path, or a commit's id and subject."),
});
export type HeldWork = z.infer<typeof HeldWork>;

export const WorkspaceDetail = Workspace.extend({
  work: z.array(HeldWork).describe('The first 200, commits first.'),
  unnamed: z.int().describe('How many more there are.'),
  hash: z.string().describe('Changes whenever that list does.'),
});
export type WorkspaceDetail = z.infer<typeof WorkspaceDetail>;

export const PruneRequest = fields({
  project: Id.optional().describe('Defaults to all projects.'),
  ids: z.array(z.string()).optional().describe('Only these, as a dry run gave them. None goes unless all still can.'),
  dryRun: z.boolean().optional(),
});
export type PruneRequest = z.infer<typeof PruneRequest>;

export const PruneResult = z.object({
  removed: z.array(z.string()),
  workspaces: z.array(Workspace).describe('Those in `removed`, as they were.'),
  kept: z.array(Workspace),
  dryRun: z.boolean(),
});
export type PruneResult = z.infer<typeof PruneResult>;
