import { Day, fields, FilledText, Id, numeric, VIEWER } from '@bindery/schema';
import { z } from 'zod';

export const SEARCH_REQUEST_FIELDS = {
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
  ...SEARCH_REQUEST_FIELDS,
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
  passage: z.string().optional().describe('Opens the document at this passage.'),
  remark: z.string().optional().describe('Why there is no text.'),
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

export const DOCUMENT_READ_FIELDS = {
  id: FilledText,
  line: numeric(z.int().positive()).optional().describe('Where to start.'),
  offset: numeric(z.int().min(0)).optional().describe('Or the character to start at.'),
};
export const DocumentReadRequest = fields({
  ...DOCUMENT_READ_FIELDS,
  passage: FilledText.optional().describe("A hit's passage: gives the part that holds it, the one nearest to `line`."),
  ...VIEWER,
  launch: Id.optional(),
});
export type DocumentReadRequest = z.infer<typeof DocumentReadRequest>;

export const DocumentText = z.object({
  id: z.string(),
  path: z.string(),
  text: z.string(),
  nextLine: z.int().nullable().describe('Where to go on, if it was cut.'),
  nextOffset: z.int().nullable().describe('The same as a character, which also goes on within a very long line.'),
  previousOffset: z.int().nullable().describe('Where the part before this one starts.'),
  line: z.int().describe('The line at which `text` starts.'),
  lastLine: z.int(),
  lines: z.int().describe('In the whole document.'),
  highlight: z
    .object({ start: z.int(), end: z.int() })
    .optional()
    .describe('Where `passage` is, counted from the start of `text`. Absent if the document no longer has it.'),
});
export type DocumentText = z.infer<typeof DocumentText>;
