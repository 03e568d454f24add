import type { Diagnostic, DiagnosticCode } from '../diagnostic';

/** Worst first. */
export const SEVERITY_LEVELS = ['error', 'warning', 'info'] as const;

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
  'required-missing': 'error',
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
  'native-blocked': 'warning',
  'import-not-loaded': 'warning',
  'harness-edits-file': 'warning',
  'synced-loaded': 'warning',
  'not-enforced': 'warning',
  'mode-mismatch': 'warning',
  'capability-unlisted': 'warning',
  'managed-policy': 'warning',
  shortened: 'warning',
  'limit-reached': 'warning',
  'setting-lost': 'info',
  'native-shadowed': 'info',
  'omitted-mentioned': 'info',
  'harness-untested': 'info',
  'selector-unmatched': 'info',
} as const satisfies Record<string, (typeof SEVERITY_LEVELS)[number]>;

export const diagnostic = (code: DiagnosticCode, details: Omit<Diagnostic, 'code' | 'severity'>): Diagnostic => ({
  code,
  severity: SEVERITIES[code],
  ...details,
});
