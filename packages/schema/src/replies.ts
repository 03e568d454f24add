import { z } from 'zod';
import { Binding } from './catalog';

export const pageOf = <Member extends z.ZodType>(member: Member) =>
  z.object({ items: z.array(member), next: z.string().nullable().describe('The cursor of the next page.') });
export interface Page<Member> {
  items: Member[];
  next: string | null;
}

export const Health = z.object({
  status: z.literal('ok'),
  version: z.string(),
  demo: z.boolean().describe('Launches go to a stand-in model.'),
});
export type Health = z.infer<typeof Health>;

export const ProjectBinding = z.object({ project: z.string(), role: z.string(), ...Binding.shape });
export type ProjectBinding = z.infer<typeof ProjectBinding>;

export const Applied = z.object({
  dryRun: z.boolean(),
  created: z.array(z.string()),
  updated: z.array(z.string()),
  unchanged: z.array(z.string()),
  deleted: z.array(z.string()),
});
export type Applied = z.infer<typeof Applied>;
