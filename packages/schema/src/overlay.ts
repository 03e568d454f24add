import { z } from 'zod';
import { advice } from './plain/advice';
import { Binding, Fact, Waiver } from './catalog';
import { Duration } from './duration';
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

const Time = z.iso.datetime({
  offset: true,
  error: advice('This is not a time with a zone.', 'Write it like 2030-01-31T18:00:00Z.'),
});

export const NewOverlay = fields({
  project: Id,
  ttl: Duration.optional(),
  expiresAt: Time.optional(),
  createdAt: Time.optional().describe('To bring an ended overlay back in its place. Those created later win.'),
  ...changes,
}).superRefine(exactlyOne('ttl', 'expiresAt'));
export type NewOverlay = z.infer<typeof NewOverlay>;

export const StoredOverlay = z.object({
  id: z.string(),
  project: z.string(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
  ...changes,
  withheld: z.string().optional().describe('Set if its notes are left out for want of the token.'),
});
export type StoredOverlay = z.infer<typeof StoredOverlay>;
