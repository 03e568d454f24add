import { byName, FilledText } from '../fields';
import type { FeatureSchema } from './feature';

export const map = {
  project: { related: byName(FilledText).optional().describe('Other projects, each with how it relates to this one.') },
} as const satisfies FeatureSchema;
