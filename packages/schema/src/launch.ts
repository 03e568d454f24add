import { z } from 'zod';
import { Diagnostic, DiagnosticCode } from './diagnostic';
import { fields, FilledText, Id, numeric } from './fields';
import { WorkspaceChoice, WorkspaceScope } from './module-settings';
import { Overlay } from './overlay';
import { advice } from './plain/advice';
import { LAUNCH_STATUSES } from './plain/vocabulary';
import { PLACE } from './viewer';

export const LaunchRequest = fields({
  profile: Id.optional().describe('Required, except with resume.'),
  prompt: FilledText.optional().describe('Required, except with dryRun.'),
  ...PLACE,
  harness: Id.optional(),
  overlay: Overlay.optional(),
  resume: Id.optional().describe('The id of the launch to continue.'),
  base: Id.optional().describe('The base session to fork: default, an alias, or none.'),
  workspace: WorkspaceChoice.optional().describe('Run in a leased git worktree.'),
  task: Id.optional().describe('The task whose goal and latest handoff the agent gets.'),
  strict: z.union([z.boolean(), z.array(DiagnosticCode)]).optional(),
  dryRun: z.boolean().optional(),
  keepTranscript: z.boolean().optional(),
  timeoutSeconds: numeric(z.number().positive().max(604_800)).optional(),
}).superRefine((request, context) => {
  const require = (key: string, fix: string) =>
    context.addIssue({ code: 'custom', path: [key], message: advice('This is required.', fix) });
  if (request.profile === undefined && request.resume === undefined)
    require('profile', 'Name a Profile, such as "coder".');
  if (request.prompt === undefined && !request.dryRun) require('prompt', 'Say what the agent should do.');
});
export type LaunchRequest = z.infer<typeof LaunchRequest>;

export const LaunchStatus = z.enum(LAUNCH_STATUSES);
export type LaunchStatus = z.infer<typeof LaunchStatus>;

export const Failure = z.object({ code: z.string(), message: z.string(), fix: z.string() });
export type Failure = z.infer<typeof Failure>;

export const Denial = z.object({
  tool: z.string(),
  subject: z.string().optional().describe('The path or command asked for. Needs the token.'),
  fix: z.string(),
});
export type Denial = z.infer<typeof Denial>;

/** What the modules note about a launch. */
export const LaunchDetails = z.object({
  base: z
    .object({
      alias: z.string(),
      sessionId: z.string(),
      launch: z.string().nullable().describe('The launch that made the base.'),
      rebuilt: z.array(z.string()).describe('Why the base was built for this launch. Empty if it was reused.'),
    })
    .optional(),
  warms: z.string().optional().describe('This launch is the warm-up of that base.'),
  workspace: z.object({ id: z.string(), scope: WorkspaceScope, path: z.string(), branch: z.string() }).optional(),
  task: z.string().optional(),
  askedIn: z.string().optional().describe('The folder that the request meant, if the launch ran in another.'),
});
export type LaunchDetails = z.infer<typeof LaunchDetails>;

export const Launch = z.object({
  id: z.string(),
  status: LaunchStatus,
  profile: z.string(),
  project: z.string().nullable(),
  cwd: z.string(),
  harness: z.string(),
  harnessVersion: z.string().nullable(),
  mode: z.enum(['headless', 'interactive']),
  digest: z.string(),
  viewId: z.string(),
  delivered: z.boolean().describe('Whether the model is known to have got this View.'),
  sessionId: z.string().nullable(),
  resumedFrom: z.string().nullable(),
  exitCode: z.int().nullable(),
  error: Failure.nullable(),
  denials: z.array(Denial),
  notices: z.array(Failure).describe('Where the run departed from its View, such as a server that did not connect.'),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime().nullable(),
  ...LaunchDetails.shape,
  prompt: z.string().optional().describe('Kept only with keepTranscript.'),
  result: z.string().optional().describe('The last answer: given with wait=true, and kept only with keepTranscript.'),
  withheld: z.string().optional(),
});
export type Launch = z.infer<typeof Launch>;

export const StartedLaunch = Launch.extend({ projectReason: z.string(), diagnostics: z.array(Diagnostic) });
export type StartedLaunch = z.infer<typeof StartedLaunch>;
