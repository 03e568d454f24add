import type { FeatureSchema } from './feature';

export const sync = {
  codes: { 'synced-loaded': 'warning' },
  checks: ['sync'],
} as const satisfies FeatureSchema;
