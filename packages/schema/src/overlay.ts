import { z } from 'zod';
import { advice } from './advice';
import { Binding, Fact, Waiver } from './catalog';
import { byName, exactlyOne, fields, FilledText, Id, listOf, Text } from './fields';

const changes = {
  notes: listOf(FilledText).optional(),
  facts: byName(Fact).optional(),
  bindings: byName(z.union([Id, Binding])).optional(),
  resources: byName(fields({ endpoint: Text.optional(), status: Text.optional() })).optional(),
  waive: z.array(Waiver).optional(),
};

export const Overlay = fields(changes);
export type Overlay = z.infer<typeof Overlay>;

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

export const Duration = z
  .string(advice('This is not a duration.', 'Give it a unit, as in "90m" or "2h".'))
  .regex(
    /^(\d{1,4}(\.\d+)? ?[smhdw] ?){1,5}$/,
    advice('This is not a duration.', 'Write it like "90m", "2h" or "1d12h".'),
  );

export const durationSeconds = (duration: string): number =>
  [...duration.matchAll(/([\d.]+) ?(\w)/g)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0),
    0,
  );

export const NewOverlay = fields({
  project: Id,
  ttl: Duration.optional(),
  expiresAt: z.iso
    .datetime({ offset: true, error: advice('This is not a time with a zone.', 'Write it like 2030-01-31T18:00:00Z.') })
    .optional(),
  ...changes,
}).superRefine(exactlyOne('ttl', 'expiresAt'));
export type NewOverlay = z.infer<typeof NewOverlay>;

export const StoredOverlay = z.object({
  id: z.string(),
  project: z.string(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
  ...changes,
});
export type StoredOverlay = z.infer<typeof StoredOverlay>;
