import { Day, fields, FilledText, Id, numeric, VIEWER } from '@bindery/schema';
import { z } from 'zod';

export const SEARCH_FIELDS = {
  q: FilledText.pipe(z.string().max(2000)).describe('Words to look for.'),
  step: z.enum(['metadata', 'passages']).optional().describe('Documents alone, or the passages that match.'),
  source: FilledText.optional().describe('Such as knowledge:runbooks, memory or memory:user.'),
  type: FilledText.optional(),
  tag: FilledText.optional(),
  since: Day.optional(),
  until: Day.optional(),
  limit: numeric(z.int().min(1).max(50)).optional().describe('Defaults to 10.'),
};
export const SearchRequest = fields({
  ...SEARCH_FIELDS,
  ...VIEWER,
  launch: Id.optional().describe("Adds that launch's session memory."),
});
export type SearchRequest = z.infer<typeof SearchRequest>;

export const SearchHit = z.object({
  id: z.string(),
  source: z.string(),
  path: z.string(),
  title: z.string(),
  type: z.string(),
  tags: z.array(z.string()),
  date: z.string().describe('From its front matter, else when it was last changed.'),
  headings: z.array(z.string()).optional(),
  line: z.int().optional(),
  text: z.string().optional(),
});
export type SearchHit = z.infer<typeof SearchHit>;

export const SearchResults = z.object({
  items: z.array(SearchHit),
  more: z.boolean(),
  partial: z.boolean().describe('Nothing has every word, so these have some of them.'),
  read: z.int().describe('How many files had to be read for the index.'),
  notes: z.array(z.string()),
});
export type SearchResults = z.infer<typeof SearchResults>;

export const READ_FIELDS = { id: FilledText, line: numeric(z.int().positive()).optional().describe('Where to start.') };
export const ReadRequest = fields({ ...READ_FIELDS, ...VIEWER, launch: Id.optional() });
export type ReadRequest = z.infer<typeof ReadRequest>;

export const DocumentText = z.object({
  id: z.string(),
  path: z.string(),
  text: z.string(),
  nextLine: z.int().nullable().describe('Where to go on, if it was cut.'),
});
export type DocumentText = z.infer<typeof DocumentText>;
