import { FilledText } from '../fields';
import type { FeatureSchema } from './feature';

export const persona = {
  profile: { persona: FilledText.optional().describe('A folder in the vault, a path, openclaw or none.') },
} as const satisfies FeatureSchema;
