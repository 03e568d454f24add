import { z } from 'zod';
import { listOf } from '../fields';
import type { FeatureSchema } from './feature';

export const Mode = z.enum(['local', 'lan', 'hosted']);
export type Mode = z.infer<typeof Mode>;

export const bundles = {
  tool: { modeCompatibility: listOf(Mode).optional().describe('The bundle modes in which this server works.') },
  events: ['bundle.changed'],
  codes: { 'not-enforced': 'warning', 'mode-mismatch': 'warning', 'capability-unlisted': 'warning' },
} as const satisfies FeatureSchema;
