import { z } from 'zod';
import { featureNames } from './features/merged';
import { pageOf } from './page';
import { CHECK_STATES } from './plain/vocabulary';

export const CheckState = z.enum(CHECK_STATES);
export type CheckState = z.infer<typeof CheckState>;

export const Check = z.object({
  item: z.string(),
  check: z
    .enum([
      'path',
      'ssh-alias',
      'mcp',
      'command',
      'variable',
      'task',
      'uri',
      'credential',
      'verified',
      ...featureNames('checks'),
    ])
    .describe(
      '`verified` is confirmed by a person, and the rest by looking at this machine. None says that a server is up.',
    ),
  subject: z.string(),
  state: CheckState,
  evidence: z.string(),
  fix: z.string().optional(),
  ageDays: z.int().optional(),
  limitDays: z.int().optional(),
  file: z
    .string()
    .optional()
    .describe('For `verified`: the live file that declares it, where its date is set by hand.'),
});
export type Check = z.infer<typeof Check>;

export const FreshnessRow = Check.extend({ projects: z.array(z.string()).describe('The projects that use the item.') });
export type FreshnessRow = z.infer<typeof FreshnessRow>;

export const FreshnessPage = pageOf(FreshnessRow).extend({ counts: z.record(CheckState, z.int()) });
export type FreshnessPage = z.infer<typeof FreshnessPage>;
