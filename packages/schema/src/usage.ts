// What the harnesses' transcripts say of sessions. Null always means that the format does not tell.
import { z } from 'zod';
import { Failure } from './failure';
import { pageOf } from './page';

export const Usage = z.object({
  inputTokens: z.int().describe('Without the cached ones.'),
  cachedInputTokens: z.int(),
  outputTokens: z.int(),
  costUsd: z.number().nullable().describe("The harness's own figure."),
});
export type Usage = z.infer<typeof Usage>;

export const UsedKind = z.enum(['skill', 'server', 'subagent', 'knowledge']);
export type UsedKind = z.infer<typeof UsedKind>;

const key = z.string().optional().describe('For an item of the View.');

export const Used = z.object({ kind: UsedKind, name: z.string(), key, count: z.int() });
export type Used = z.infer<typeof Used>;

/** One thing that a launch was to get, got or used. */
export const LaunchItem = z.object({
  kind: z.enum([...UsedKind.options, 'text', 'instructions']).describe("`text` is Bindery's, `instructions` a file."),
  name: z.string(),
  key,
  tokens: z.int().nullable(),
  predicted: z.boolean(),
  builtIn: z.boolean().optional().describe('It comes with the harness, so no View lists it.'),
  delivered: z.boolean().nullable(),
  uses: z.int().nullable().describe('Always null for a text, whose use leaves no trace.'),
});
export type LaunchItem = z.infer<typeof LaunchItem>;

export const Difference = LaunchItem.pick({ kind: true, name: true, key: true }).extend({
  delivered: z.boolean().describe('False if it was predicted and did not arrive, and true for the reverse.'),
});
export type Difference = z.infer<typeof Difference>;

/** What a record gains from its transcript. */
export const Observed = z.object({
  title: z.string().nullable().describe('Read from the transcript when asked. Needs the token.'),
  branch: z.string().nullable(),
  changedFiles: z.array(z.string()).nullable().describe("By the agent's own file tools. Needs the token."),
  usage: Usage.nullable().describe('For this launch alone, with its subagents.'),
  used: z.array(Used).nullable(),
  differences: z.array(Difference).nullable().describe('Where the transcript departs from the View.'),
});
export type Observed = z.infer<typeof Observed>;

export const Session = z.object({
  sessionId: z.string(),
  harness: z.string(),
  cwd: z.string().nullable(),
  project: z.string().nullable(),
  branch: z.string().nullable(),
  launches: z.array(z.string()).describe('Their ids, oldest first. Empty for a session that began without Bindery.'),
  title: z.string().nullable(),
  usage: Usage.nullable(),
  used: z.array(Used),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime().describe('The time of its latest row.'),
});
export type Session = z.infer<typeof Session>;

export const ReadingProgress = z.object({ doneBytes: z.int(), totalBytes: z.int() });
export type ReadingProgress = z.infer<typeof ReadingProgress>;

export const READING = {
  reading: ReadingProgress.nullable().describe('Set while transcripts are still being read. Ask again for the rest.'),
  notices: z.array(Failure).describe('What could not be read.'),
};

export const SessionList = pageOf(Session).extend(READING);
export type SessionList = z.infer<typeof SessionList>;

export const UsageItem = z.object({
  kind: UsedKind,
  name: z.string(),
  key,
  harness: z.string(),
  builtIn: z.boolean().optional().describe('It comes with the harness.'),
  tokens: z.int().nullable().describe('What it adds to every request, as last offered.'),
  offered: z.int().describe('In how many sessions.'),
  uses: z.int(),
  firstOfferedAt: z.iso.datetime().nullable(),
  lastOfferedAt: z.iso.datetime().nullable(),
  lastUsedAt: z.iso.datetime().nullable(),
});
export type UsageItem = z.infer<typeof UsageItem>;

const UsageGroup = z.object({ name: z.string().nullable(), sessions: z.int(), usage: Usage.nullable() });
export type UsageGroup = z.infer<typeof UsageGroup>;

export const UsageReport = z.object({
  days: z.int(),
  items: z.array(UsageItem).describe('Those that cost most for their use come first.'),
  next: z.null(),
  total: z.object({
    usage: Usage.nullable(),
    sessions: z.int(),
    sessionsWithCost: z.int().describe('Those that `costUsd` covers.'),
  }),
  byDay: z.array(UsageGroup).describe('Oldest first, named as 2026-12-25 in local time.'),
  byProject: z.array(UsageGroup).describe('The name is null outside every project.'),
  byProfile: z.array(UsageGroup).describe('The name is null where Bindery had no part.'),
  ...READING,
});
export type UsageReport = z.infer<typeof UsageReport>;
