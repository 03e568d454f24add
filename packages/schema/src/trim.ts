import { z } from 'zod';
import { fields, FilledText, Id } from './fields';
import { SWITCH_OFF_LISTS } from './plain/switch-off';
import { READING } from './usage';
import { PLACE } from './viewer';

const Names = z.array(FilledText).optional();

export const TrimRequest = fields({
  profile: Id,
  ...PLACE,
  switchOff: fields({ skills: Names, plugins: Names, subagents: Names, servers: Names })
    .optional()
    .describe('Switches these off, whatever the evidence, in place of those that it proposes.'),
  dryRun: z.boolean().optional(),
});
export type TrimRequest = z.infer<typeof TrimRequest>;

const Thing = z.object({ list: z.enum(SWITCH_OFF_LISTS), name: z.string() });

export const Trim = z.object({
  profile: z.string(),
  harness: z.string(),
  evidence: z.object({ sessions: z.int(), days: z.int(), isEnough: z.boolean() }),
  items: z
    .array(Thing.extend({ tokens: z.int().nullable(), offered: z.int() }))
    .describe("What is added to the Profile's switchOff."),
  kept: z.array(Thing.extend({ why: z.string() })).describe('What stays on although it was not used.'),
  savedTokens: z.int().describe('In every request. It lacks what an item of unknown size saves.'),
  written: z.boolean(),
  ...READING,
});
export type Trim = z.infer<typeof Trim>;
