import { z } from 'zod';
import { fields, FilledText, Id, listOf } from '../fields';
import type { FeatureSchema } from './feature';

export const Warmup = fields({
  prompt: FilledText.optional(),
  keyFiles: listOf(FilledText).optional().describe('From the checkout. A change to one rebuilds the base.'),
});

const base = Id.optional().describe('The base session to fork: default, an alias, or none.');

export const bases = {
  profile: { base, warmup: Warmup.optional().describe('How the default base is built.') },
  launch: { base },
  record: {
    base: z
      .object({
        alias: z.string(),
        sessionId: z.string(),
        launch: z.string().nullable().describe('The launch that made the base.'),
        rebuilt: z.array(z.string()).describe('Why the base was built for this launch. Empty if it was reused.'),
      })
      .optional(),
    warms: z.string().optional().describe('This launch is the warm-up of that base.'),
  },
  events: ['base.changed'],
} as const satisfies FeatureSchema;
