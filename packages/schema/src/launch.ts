import { z } from 'zod';
import { Diagnostic, DiagnosticCode } from './diagnostic';
import { Failure } from './failure';
import { featureFields } from './features/merged';
import { fields, FilledText, Id, numeric } from './fields';
import { Overlay } from './overlay';
import { PermissionDecision, PermissionMode } from './permission';
import { advice } from './plain/advice';
import { LAUNCH_STATUSES } from './plain/vocabulary';
import { Observed } from './usage';
import { PLACE, Via } from './viewer';

const LaunchFields = fields({
  profile: Id.optional().describe('Required, except with resume.'),
  prompt: FilledText.optional().describe('Required, except with dryRun.'),
  ...PLACE,
  harness: Id.optional(),
  model: FilledText.optional().describe("In place of the Profile's."),
  overlay: Overlay.optional(),
  resume: Id.optional().describe('The id of the launch to continue, or last for the latest in the project.'),
  ...featureFields('launch'),
  strict: z.union([z.boolean(), z.array(DiagnosticCode)]).optional(),
  dryRun: z.boolean().optional(),
  keepTranscript: z.boolean().optional(),
  timeoutSeconds: numeric(z.number().positive().max(604_800)).optional(),
  permissions: PermissionMode.optional().describe(
    "What happens to a call that needs permission. Defaults to the Profile's, or deny.",
  ),
  decisionTimeoutSeconds: numeric(z.number().positive().max(604_800))
    .optional()
    .describe('How long each request waits for a decision. Defaults to 900.'),
});

/** An interactive launch needs no prompt, since the user will type one. */
export const launchRequestFor = (mode: 'headless' | 'interactive') =>
  LaunchFields.superRefine((request, context) => {
    const require = (key: string, fix: string) =>
      context.addIssue({ code: 'custom', path: [key], message: advice('This is required.', fix) });
    if (request.profile === undefined && request.resume === undefined)
      require('profile', 'Name a Profile, such as "coder".');
    if (request.prompt === undefined && mode === 'headless' && !request.dryRun)
      require('prompt', 'Say what the agent should do.');
  });

export const LaunchRequest = launchRequestFor('headless');
export type LaunchRequest = z.infer<typeof LaunchRequest>;

export const LaunchStatus = z.enum(LAUNCH_STATUSES);
export type LaunchStatus = z.infer<typeof LaunchStatus>;

export const Denial = z.object({
  tool: z.string(),
  subject: z.string().optional().describe('The path or command asked for. Needs the token.'),
  fix: z.string(),
});
export type Denial = z.infer<typeof Denial>;

/** What the features note about a launch. */
export const LaunchDetails = z.object({
  ...featureFields('record'),
  options: z
    .object(LaunchFields.shape)
    .pick({
      model: true,
      overlay: true,
      strict: true,
      keepTranscript: true,
      timeoutSeconds: true,
      permissions: true,
      decisionTimeoutSeconds: true,
    })
    .optional()
    .describe('Those of the request, for a follow-up to start from.'),
  decisions: z.array(PermissionDecision).optional().describe('What came of each request for permission.'),
  via: Via.optional().describe('Set for a session that Bindery did not start itself.'),
  branch: z.string().optional().describe('The one that was checked out at the start.'),
  cancelRequestedAt: z.iso.datetime().optional().describe('When its end was asked for through a signal.'),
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
  ...Observed.partial().shape,
  prompt: z.string().optional().describe('Kept only with keepTranscript.'),
  result: z.string().optional().describe('The last answer: given with wait=true, and kept only with keepTranscript.'),
  withheld: z.string().optional(),
});
export type Launch = z.infer<typeof Launch>;

export const StartedLaunch = Launch.extend({ projectReason: z.string(), diagnostics: z.array(Diagnostic) });
export type StartedLaunch = z.infer<typeof StartedLaunch>;
