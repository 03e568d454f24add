import { z } from 'zod';
import { LAYERS } from './plain/vocabulary';

export const Layer = z.enum(LAYERS);
export type Layer = z.infer<typeof Layer>;

export const Reason = z.object({ code: z.string(), message: z.string() });
export type Reason = z.infer<typeof Reason>;

/** One decision about an item, recorded when it was made. */
export const Step = z.object({
  layer: Layer,
  source: z.string(),
  action: z.enum(['declared', 'bound', 'set', 'selected', 'excluded', 'deferred', 'extended', 'expired']),
  detail: z.string().optional(),
  field: z.string().optional(),
  value: z.string().optional(),
  via: z.string().optional().describe('The key of the item that brought this one along.'),
  overridden: z.boolean().optional().describe('A later step replaced this value.'),
});
export type Step = z.infer<typeof Step>;
