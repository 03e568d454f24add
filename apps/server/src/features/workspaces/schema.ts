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

export const UnsavedWork = z.object({
  kind: z.enum(['changed', 'untracked', 'ignored', 'unwatched', 'commit']),
  name: z.string().describe("A path, or a commit's id and subject."),
});
export type UnsavedWork = z.infer<typeof UnsavedWork>;

export const WorkspaceDetail = Workspace.extend({
  work: z.array(UnsavedWork).describe('The first 200, commits first.'),
  unnamed: z.int().describe('How many more there are.'),
  hash: z.string().describe('Changes whenever that list does.'),
});
export type WorkspaceDetail = z.infer<typeof WorkspaceDetail>;

export const WorkspacePruneRequest = fields({
  project: Id.optional().describe('Defaults to all projects.'),
  ids: z.array(z.string()).optional().describe('Only these, as a dry run gave them. None goes unless all still can.'),
  dryRun: z.boolean().optional(),
});
export type WorkspacePruneRequest = z.infer<typeof WorkspacePruneRequest>;

export const WorkspacePruneResult = z.object({
  removed: z.array(z.string()),
  workspaces: z.array(Workspace).describe('Those in `removed`, as they were.'),
  kept: z.array(Workspace),
  dryRun: z.boolean(),
});
export type WorkspacePruneResult = z.infer<typeof WorkspacePruneResult>;
