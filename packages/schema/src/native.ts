import { z } from 'zod';
import { Reason } from './provenance';

/** Something that the harness finds by itself. */
export const NativeFile = z.object({
  path: z.string(),
  kind: z.enum(['instructions', 'skill', 'mcp', 'config', 'plugin', 'subagent', 'hook', 'style']),
  status: z.enum(['loaded', 'truncated', 'lazy', 'shadowed', 'ignored', 'missing']),
  reason: Reason,
  tokens: z.int(),
  saved: z.int().optional().describe("For what the Profile's `switchOff` keeps out: the tokens that it would cost."),
  name: z.string().optional().describe("Of a skill, subagent, plugin, server or setting, or a hook's event."),
  plugin: z.string().optional().describe('The plugin or extension that brings it.'),
  measuredAt: z.iso.datetime().optional().describe('When a full probe found `tokens` for this hook or server.'),
  summary: z.string().optional().describe("A server's definition with its values hidden, or a hook's program."),
  line: z.int().optional().describe("Where a hook's command stands in its file."),
  importedBy: z.object({ path: z.string(), line: z.int() }).optional(),
  cut: z.object({ line: z.int(), sentBytes: z.int(), lostBytes: z.int(), fix: z.string() }).optional(),
  digest: z.string().optional(),
  content: z
    .string()
    .optional()
    .describe(
      'With content=true: the part sent at the start, redacted. For a skill or subagent, its line in the list.',
    ),
});
export type NativeFile = z.infer<typeof NativeFile>;
