import { Diagnostic, fields, FilledText, Id, Mode, pageOf, PLACE } from '@bindery/schema';
import { z } from 'zod';

export const BundleReport = z.object({
  id: z.string().nullable().describe('Null if its manifest cannot be read.'),
  name: z.string().nullable(),
  path: z.string(),
  harness: z.string().nullable(),
  mode: Mode,
  valid: z.boolean(),
  approved: z.boolean(),
  items: z.array(z.object({ key: z.string(), localOnly: z.boolean() })),
  diagnostics: z.array(Diagnostic),
});
export type BundleReport = z.infer<typeof BundleReport>;

export const BundleCheckResult = BundleReport.extend({
  conflict: z.object({ message: z.string(), fix: z.string() }).optional().describe('Why it cannot be added here.'),
});
export type BundleCheckResult = z.infer<typeof BundleCheckResult>;

export const BundleList = pageOf(BundleReport).extend({
  total: z.int().describe('On all pages.'),
  ready: z.int().describe('How many of those are valid and approved.'),
});

export const AddedBundle = BundleReport.extend({
  seeded: z.boolean().describe("Its USER.md became the user's first memory of it."),
});
export type AddedBundle = z.infer<typeof AddedBundle>;

export const BundleCheckRequest = fields({ path: FilledText, mode: Mode.optional() });

export const BundleExportRequest = fields({
  profile: Id,
  path: FilledText.describe('A folder that is empty, or does not exist yet.'),
  id: Id.optional().describe("Defaults to the Profile's."),
  ...PLACE,
  dryRun: z.boolean().optional(),
});
export type BundleExportRequest = z.infer<typeof BundleExportRequest>;

export const BundleExportResult = z.object({
  path: z.string(),
  written: z.boolean(),
  files: z.array(z.string()),
  notes: z.array(z.string()).describe('What was left out, and what the other machine needs.'),
});
export type BundleExportResult = z.infer<typeof BundleExportResult>;
