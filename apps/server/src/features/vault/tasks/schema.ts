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
  hash: z.string().describe('Of the goal and the criteria. Send it back with an edit, or with evidence.'),
  briefing: z.string().describe('What an agent is told of it.'),
});
export type Task = z.infer<typeof Task>;

export const NewTask = fields({
  goal: TaskText,
  criteria: listOf(TaskText).pipe(z.array(z.string()).min(1).max(100)),
  id: Id.optional().describe('Made from the goal unless given.'),
  ...PLACE,
});
export type NewTask = z.infer<typeof NewTask>;

const seenHash = FilledText.optional().describe("The task's hash as you read it. Refused if that has changed.");
const KeptCriterion = fields({ number: numeric(z.int().positive()), text: TaskText.optional() });

export const TaskEdit = fields({
  goal: TaskText.optional(),
  criteria: z
    .array(z.union([TaskText, KeptCriterion]))
    .min(1)
    .max(100)
    .optional()
    .describe(
      'The whole list. A number keeps that criterion and its evidence, and may reword it. A text alone keeps the criterion that has it, or adds one.',
    ),
  hash: seenHash,
});
export type TaskEdit = z.infer<typeof TaskEdit>;

export const RemovedTask = Task.extend({ archivedAs: z.string().describe('The id by which to restore it.') });
export type RemovedTask = z.infer<typeof RemovedTask>;

export const TASK_PROGRESS_FIELDS = {
  text: TaskText.optional().describe('What has been done.'),
  handoff: TaskText.optional().describe('What the next agent must know to go on.'),
  evidence: z
    .array(fields({ criterion: numeric(z.int().positive()), text: TaskText }))
    .optional()
    .describe('What shows that a criterion, by its number, is met.'),
};
export const TaskProgress = fields({ ...TASK_PROGRESS_FIELDS, hash: seenHash });
export type TaskProgress = z.infer<typeof TaskProgress>;
