import { fields, Id, PLACE } from '@bindery/schema';
import { z } from 'zod';
import { type SyncHostId, SYNC_HOSTS } from './hosts';

export const SYNC_HOST_IDS = Object.keys(SYNC_HOSTS) as SyncHostId[];

export const SyncRequest = fields({
  hosts: z.array(z.enum(SYNC_HOST_IDS)).optional().describe('Defaults to the hosts synced here before.'),
  profile: Id.optional().describe("Defaults to each host's last, else coder."),
  ...PLACE,
  personal: z.boolean().optional().describe("Add the persona and memory. Defaults to each host's last."),
  write: z.boolean().optional().describe('Without this it only previews.'),
  restore: z.boolean().optional().describe("Undo this project's last sync."),
  hash: z.string().optional().describe("A preview's hash. Nothing is written unless it is still the same."),
});
export type SyncRequest = z.infer<typeof SyncRequest>;

export const SyncResult = z.object({
  root: z.string(),
  hosts: z.array(z.enum(SYNC_HOST_IDS)).describe('For a restore, those of that sync, if they were recorded.'),
  hash: z.string().describe('Changes whenever these changes would.'),
  written: z.boolean(),
  current: z.boolean().describe('Nothing would change.'),
  files: z.array(
    z.object({
      path: z.string(),
      action: z.enum(['create', 'update', 'delete', 'keep', 'refuse']),
      git: z.boolean().describe('Whether git would pick it up.'),
      diff: z.string(),
      refusal: z.string().optional(),
    }),
  ),
  notes: z.array(z.string()),
});
export type SyncResult = z.infer<typeof SyncResult>;

export const SyncStatus = z.object({
  project: z.string().nullable(),
  root: z.string(),
  hosts: z.array(z.object({ id: z.enum(SYNC_HOST_IDS), profile: z.string() })).describe('Those synced here before.'),
  restorable: z.int().describe('How many syncs can be undone.'),
});
export type SyncStatus = z.infer<typeof SyncStatus>;
