import type { FeatureSchema } from './feature';

export const search = {
  events: ['index.progress'],
} as const satisfies FeatureSchema;
