import { z } from 'zod';

export const pageOf = <Member extends z.ZodType>(member: Member) =>
  z.object({ items: z.array(member), next: z.string().nullable().describe('The cursor of the next page.') });
export interface Page<Member> {
  items: Member[];
  next: string | null;
}
