import type { FeatureSchema } from './feature';

export const bundles = {
  events: ['bundle.changed'],
  codes: { 'not-enforced': 'warning', 'mode-mismatch': 'warning', 'capability-unlisted': 'warning' },
} as const satisfies FeatureSchema;
