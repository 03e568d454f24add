import { z } from 'zod';
import { featureFields } from './features/merged';
import { CORE_SEVERITIES, SEVERITY_LEVELS } from './plain/severities';

export const Severity = z.enum(SEVERITY_LEVELS);
export type Severity = z.infer<typeof Severity>;

export const SEVERITIES = { ...CORE_SEVERITIES, ...featureFields('codes') };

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
