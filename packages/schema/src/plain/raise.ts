import { type Diagnostic, type DiagnosticCode, SEVERITIES, type Severity } from '../diagnostic';
import { CORE_SEVERITIES } from './severities';

/** The full table brings zod with it, so it is asked only for a feature's code. */
export const severityOf = (code: DiagnosticCode): Severity =>
  (CORE_SEVERITIES as Partial<typeof SEVERITIES>)[code] ?? SEVERITIES[code];

export const diagnostic = (code: DiagnosticCode, details: Omit<Diagnostic, 'code' | 'severity'>): Diagnostic => ({
  code,
  severity: severityOf(code),
  ...details,
});
