import { z } from 'zod';
import { LIFECYCLE_EVENTS, OUTPUT_EVENTS, STREAM_EVENTS } from './plain/vocabulary';

export const BinderyEvent = z.object({
  v: z.literal(1),
  type: z.enum([...LIFECYCLE_EVENTS, ...OUTPUT_EVENTS, ...STREAM_EVENTS]),
  sessionId: z.string().optional(),
  runId: z.string().optional(),
  requestId: z.string().optional(),
  ts: z.iso.datetime(),
  payload: z.record(z.string(), z.unknown()),
});
export type BinderyEvent = z.infer<typeof BinderyEvent>;

/** A harness's output, in the same words whichever harness it was. */
export type Output =
  | { type: 'run.message'; payload: { text: string } }
  | { type: 'run.tool_call'; payload: { callId: string; tool: string; input: string } }
  | { type: 'run.tool_result'; payload: { callId: string; ok: boolean; text: string } }
  | { type: 'run.notice'; payload: { text: string } };
