import { z } from 'zod';

export const Severity = z.enum(['error', 'warning', 'info']);
export type Severity = z.infer<typeof Severity>;

/** An error blocks a launch, a warning blocks a strict one, and an info never blocks. */
export const SEVERITIES = {
  'reference-unknown': 'error',
  'duplicate-id': 'error',
  'manifest-invalid': 'error',
  'approval-needed': 'error',
  'profile-cycle': 'error',
  'secret-found': 'error',
  'harness-missing': 'error',
  'projection-too-large': 'error',
  'native-invalid': 'error',
  'role-unbound': 'warning',
  'project-moved': 'warning',
  'path-missing': 'warning',
  'file-unreadable': 'warning',
  'mcp-not-configured': 'warning',
  'env-unset': 'warning',
  'not-projected': 'warning',
  'skill-invalid': 'warning',
  'ssh-alias-unknown': 'warning',
  'command-missing': 'warning',
  'task-missing': 'warning',
  'uri-invalid': 'warning',
  stale: 'warning',
  'budget-exceeded': 'warning',
  'binding-contradicted': 'warning',
  'fact-contradicted': 'warning',
  'text-duplicated': 'warning',
  'native-truncated': 'warning',
  'native-secret': 'warning',
  'import-not-loaded': 'warning',
  'harness-edits-file': 'warning',
  'synced-loaded': 'warning',
  'not-enforced': 'warning',
  'mode-mismatch': 'warning',
  'capability-unlisted': 'warning',
  'native-shadowed': 'info',
  'omitted-mentioned': 'info',
  'harness-untested': 'info',
  'selector-unmatched': 'info',
} as const satisfies Record<string, Severity>;

export type DiagnosticCode = keyof typeof SEVERITIES;
export const DiagnosticCode = z.enum(Object.keys(SEVERITIES) as DiagnosticCode[]);

export const Diagnostic = z.object({
  code: DiagnosticCode,
  severity: Severity,
  item: z.string().optional().describe('The key of the item concerned.'),
  message: z.string(),
  fix: z.string(),
  location: z.object({ path: z.string(), line: z.int().optional() }).optional(),
});
export type Diagnostic = z.infer<typeof Diagnostic>;

export const diagnostic = (code: DiagnosticCode, details: Omit<Diagnostic, 'code' | 'severity'>): Diagnostic => ({
  code,
  severity: SEVERITIES[code],
  ...details,
});
