import { z } from 'zod';
import { Id } from '../fields';
import type { FeatureSchema } from './feature';

export const tasks = {
  launch: { task: Id.optional().describe('The task whose goal and latest handoff the agent gets.') },
  view: { task: Id.optional().describe('Needs the token.') },
  record: { task: z.string().optional().describe('Needs the token.') },
} as const satisfies FeatureSchema;
