import { z } from 'zod';
import { Diagnostic } from './diagnostic';

export const Fault = z.object({
  code: z.string(),
  field: z.string().optional(),
  line: z.int().optional(),
  message: z.string(),
  fix: z.string(),
});
export type Fault = z.infer<typeof Fault>;

/** RFC 9457. With several faults, the top level repeats the first. */
export const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  fix: z.string(),
  field: z.string().optional(),
  line: z.int().optional(),
  errors: z.array(Fault).optional(),
  diagnostics: z.array(Diagnostic).optional(),
  usedBy: z.array(z.string()).optional(),
  blockedBy: z.array(z.int()).optional().describe('The later changes that stop an undo: the newest 100.'),
});
export type Problem = z.infer<typeof Problem>;
