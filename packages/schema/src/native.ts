import { z } from 'zod';
import { Reason } from './provenance';

/** Something that the harness finds by itself. */
export const NativeFile = z.object({
  path: z.string(),
  kind: z.enum(['instructions', 'skill', 'mcp', 'config']),
  status: z.enum(['loaded', 'truncated', 'lazy', 'shadowed', 'ignored', 'missing']),
  reason: Reason,
  tokens: z.int(),
  name: z.string().optional().describe('Of a skill, a server or a setting.'),
  summary: z.string().optional().describe("A server's definition, with its values hidden."),
  importedBy: z.object({ path: z.string(), line: z.int() }).optional(),
  cut: z.object({ line: z.int(), sentBytes: z.int(), lostBytes: z.int(), fix: z.string() }).optional(),
  digest: z.string().optional(),
  content: z.string().optional().describe('With content=true: the part sent at the start, redacted.'),
});
export type NativeFile = z.infer<typeof NativeFile>;
