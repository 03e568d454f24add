import type { FeatureSchema } from './feature';

export const vault = {
  events: ['vault.changed'],
} as const satisfies FeatureSchema;
