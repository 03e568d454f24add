import { z } from 'zod';
import { featureNames } from './features/merged';
import { OUTPUT_EVENTS, STREAM_EVENTS } from './plain/vocabulary';

/** Stored, and open to every reader. */
export const LIFECYCLE_EVENTS = [
  'run.started',
  'run.ended',
  'catalog.changed',
  'overlay.changed',
  'approval.changed',
  'permission.requested',
  'permission.decided',
  ...featureNames('events'),
  'records.pruned',
] as const;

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
