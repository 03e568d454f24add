import { RUN_DIR } from '@bindery/engine';
import { commandLine, type Launch, type View } from '@bindery/schema';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { App } from '../core/app';
import {
  painterForStream,
  placeRequestFromOptions,
  print,
  printResult,
  printProgressToStderr,
} from '../core/commands/output';
import { isCharacterDevice } from '../core/commands/stdout';
import { cleanUpAbandonedAndExpired } from '../core/launch/clean-up';
import { streamToolCallLines } from '../core/launch/follow';
import { startHeadlessLaunch } from '../core/launch/headless';
import { startInteractiveLaunch } from '../core/launch/interactive';
import { prepareLaunch } from '../core/launch/prepare';
import { LAST_LAUNCH_KEYWORD } from '../core/launch/resume';
import { validateLaunchRequest } from '../core/launch/validate';
import { formatDiagnosticLines } from '../core/text/diagnostics-text';
import { formatViewHeadline } from '../core/text/explain-text';
import { formatDenialsAndNotices } from '../core/text/launch-text';
import { stripControlChars } from '../core/text/terminal';
import { withholdPrivateViewText } from '../core/view/access';
import { DEFAULT_PROFILE_ID } from '../core/view/profile';
import { UserError } from '../system/user-error';

export interface RunCommandOptions {
  readonly harness?: string;
  readonly model?: string;
  readonly project?: string;
  readonly prompt?: string;
  readonly note?: string[];
  readonly bind?: Record<string, string>;
  readonly resume?: string;
  readonly strict?: boolean;
  readonly keepTranscript?: boolean;
  readonly timeout?: number;
  readonly permissions?: string;
  readonly decisionTimeout?: number;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const IDLE_PIPE_MS = 3000;
const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const paint = painterForStream('stderr');
const tell = (lines: readonly string[]) => lines.length && console.error(lines.join('\n'));

/** A caller that never closes its pipe must not hang the launch. */
async function pipedInput(): Promise<string> {
  if (isCharacterDevice(0)) return '';
  const arrived = await once(process.stdin, 'readable', { signal: AbortSignal.timeout(IDLE_PIPE_MS) }).then(
    () => true,
    () => false,
  );
  if (arrived) return text(process.stdin);
  tell([paint.dim('bindery: nothing was piped in for 3 seconds, so going on without it.')]);
  process.stdin.destroy();
  return '';
}

function announce(view: View, home: string): void {
  tell([
    paint.dim(`bindery: ${formatViewHeadline(view, home)}`),
    ...formatDiagnosticLines(
      view.diagnostics.filter(({ severity }) => severity !== 'info'),
      paint,
    ),
  ]);
}

/** Shows the agent's tool calls on stderr, so that stdout holds only its answer. */
async function showProgress(app: Pick<App, 'db' | 'events' | 'runs'>, id: string): Promise<void> {
  for await (const call of streamToolCallLines(app, id))
    if (process.stderr.isTTY) tell([paint.dim(stripControlChars(`  ${call}`))]);
}

/** What is left in `options` after the core's flags comes from the features' flags. */
function requestFrom(app: Pick<App, 'machine'>, profile: string | undefined, options: RunCommandOptions) {
  const { note: notes, bind: bindings, timeout, decisionTimeout, project, json: _json, ...fields } = options;
  const isResume = fields.resume !== undefined;
  return {
    ...fields,
    ...((!isResume || fields.resume === LAST_LAUNCH_KEYWORD || project !== undefined) &&
      placeRequestFromOptions(app, options)),
    profile: profile ?? (isResume ? undefined : DEFAULT_PROFILE_ID),
    timeoutSeconds: timeout,
    decisionTimeoutSeconds: decisionTimeout,
    overlay: notes || bindings ? { notes, bindings } : undefined,
  };
}

export async function runProfileCommand(
  app: App,
  profile: string | undefined,
  extraArgs: string[],
  options: RunCommandOptions,
): Promise<void> {
  const mode = options.prompt === undefined ? 'interactive' : 'headless';
  const piped = mode === 'headless' && !options.dryRun ? await pipedInput() : '';
  // Piped text is passed on as it is, and counts as the prompt only where -p is empty.
  const given = requestFrom(app, profile, {
    ...options,
    prompt: options.prompt?.trim() ? options.prompt : piped || options.prompt,
  });
  const request = {
    ...validateLaunchRequest(given, mode),
    prompt: piped ? [options.prompt, piped].filter(Boolean).join('\n\n') : options.prompt,
  };
  if (!request.dryRun) await cleanUpAbandonedAndExpired(app);
  let stoppedWith = 0;
  let inTerminal = false;
  for (const [name, code] of Object.entries(SIGNAL_EXITS))
    process.on(name, () => {
      // In a terminal, Ctrl-C is the harness's own business.
      if (inTerminal && name === 'SIGINT') return;
      stoppedWith = code;
      void app.runs.stopAll({ status: 'cancelled', error: null });
    });
  const prepared = await prepareLaunch(app, request, { mode, tell: printProgressToStderr });
  const { view } = prepared;
  announce(view, app.machine.home);
  if (request.dryRun) {
    const { plan, refusal } = extraArgs.length ? prepared.projectInto(RUN_DIR, { extraArgs }) : { plan: view.plan };
    if (refusal) throw new UserError('invalid', refusal);
    return printResult(options, { dryRun: true, ...withholdPrivateViewText({ trusted: true }, view) }, () =>
      stripControlChars(commandLine(plan)),
    );
  }

  inTerminal = mode === 'interactive';
  const { started, ended } =
    mode === 'headless'
      ? await startHeadlessLaunch(app, prepared, { ...request, extraArgs })
      : await startInteractiveLaunch(app, prepared, extraArgs);
  const [launch] = await Promise.all([
    ended,
    mode === 'headless' && showProgress(app, started.id),
    prepared.asks && import('./ask-in-terminal').then(({ askInTerminal }) => askInTerminal(app, started.id)),
  ]);
  finish(launch, options);
  process.exitCode = stoppedWith || launch.exitCode || (launch.status === 'succeeded' ? 0 : 1);
}

function finish(launch: Launch, { json }: RunCommandOptions): void {
  if (json) return print(JSON.stringify(launch, null, 2));
  if (launch.result) print(process.stdout.isTTY ? stripControlChars(launch.result) : launch.result);
  tell(formatDenialsAndNotices(launch, paint));
}
