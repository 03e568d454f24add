import { fields, FilledText, Id, listOf, numeric, PLACE } from '@bindery/schema';
import { z } from 'zod';

const TaskText = FilledText.pipe(z.string().max(20_000));

export const Task = z.object({
  id: z.string(),
  path: z.string(),
  goal: z.string(),
  project: z.string().nullable(),
  status: z.enum(['open', 'done']).describe('Done only while every criterion has evidence.'),
  criteria: z.array(z.object({ number: z.int(), text: z.string(), evidence: z.array(z.string()) })),
  checkpoints: z
    .array(z.object({ kind: z.enum(['checkpoint', 'handoff']), at: z.string(), text: z.string() }))
    .describe('Oldest first.'),
});
export type Task = z.infer<typeof Task>;

export const NewTask = fields({
  goal: TaskText,
  criteria: listOf(TaskText).pipe(z.array(z.string()).min(1).max(100)),
  id: Id.optional().describe('Made from the goal unless given.'),
  ...PLACE,
});
export type NewTask = z.infer<typeof NewTask>;

export const PROGRESS_FIELDS = {
  text: TaskText.optional().describe('What has been done.'),
  handoff: TaskText.optional().describe('What the next agent must know to go on.'),
  evidence: z
    .array(fields({ criterion: numeric(z.int().positive()), text: TaskText }))
    .optional()
    .describe('What shows that a criterion, by its number, is met.'),
};
export const TaskProgress = fields(PROGRESS_FIELDS);
export type TaskProgress = z.infer<typeof TaskProgress>;
