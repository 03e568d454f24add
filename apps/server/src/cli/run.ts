import { RUN_DIR } from '@bindery/engine';
import { commandLine, type Launch, LaunchRequest, type View } from '@bindery/schema';
import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { App } from '../core/app';
import { paintOf, placeFrom, print, report, tellProgress, validateOptions, withApp } from '../core/commands/output';
import { cleanUp } from '../core/launch/clean-up';
import { toolCallsOf } from '../core/launch/follow';
import { startHeadless } from '../core/launch/headless';
import { startInteractive } from '../core/launch/interactive';
import { prepareLaunch } from '../core/launch/prepare';
import { diagnosticLines } from '../core/text/diagnostics-text';
import { verdict } from '../core/text/explain-text';
import { remarkLines } from '../core/text/launch-text';
import { stripControlChars } from '../core/text/terminal';
import { viewFor } from '../core/view/access';
import { DEFAULT_PROFILE } from '../core/view/compile';
import { invalidField } from '../system/user-error';

export interface RunOptions {
  readonly harness?: string;
  readonly project?: string;
  readonly prompt?: string;
  readonly note?: string[];
  readonly bind?: Record<string, string>;
  readonly resume?: string;
  readonly task?: string;
  readonly base?: string;
  readonly workspace?: string | true;
  readonly strict?: boolean;
  readonly keepTranscript?: boolean;
  readonly timeout?: number;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const IDLE_PIPE_MS = 3000;
const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const paint = paintOf('stderr');
const tell = (lines: readonly string[]) => lines.length && console.error(lines.join('\n'));

/** A caller that never closes its pipe must not hang the launch. */
async function pipedInput(): Promise<string> {
  if (fstatSync(0).isCharacterDevice()) return '';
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
    paint.dim(`bindery: ${verdict(view, home)}`),
    ...diagnosticLines(
      view.diagnostics.filter(({ severity }) => severity !== 'info'),
      paint,
    ),
  ]);
}

/** Shows the agent's tool calls on stderr, so that stdout holds only its answer. */
async function showProgress(app: App, id: string): Promise<void> {
  for await (const call of toolCallsOf(app, id))
    if (process.stderr.isTTY) tell([paint.dim(stripControlChars(`  ${call}`))]);
}

function requestFrom(app: App, profile: string | undefined, options: RunOptions): LaunchRequest {
  const { harness, note: notes, bind: bindings, resume, strict, keepTranscript, timeout: timeoutSeconds } = options;
  const place = resume === undefined || options.project !== undefined ? placeFrom(app, options) : {};
  const overlay = notes || bindings ? { notes, bindings } : undefined;
  const request = {
    profile: profile ?? (resume ? undefined : DEFAULT_PROFILE),
    harness,
    resume,
    base: options.base,
    task: options.task,
    workspace: options.workspace === true ? 'thread' : options.workspace,
    strict,
    keepTranscript,
    timeoutSeconds,
    overlay,
    ...place,
  };
  // A plain launch has nothing to check but names that are looked up anyway, and starts sooner without the checker.
  if (Object.keys(options).every((name) => ['prompt', 'dryRun', 'json'].includes(name)))
    return { profile: request.profile, ...place, dryRun: options.dryRun };
  // An interactive launch has no prompt, which the HTTP shape allows only in a dry run.
  return { ...validateOptions(LaunchRequest, { ...request, dryRun: true }), dryRun: options.dryRun };
}

export const run = (profile: string | undefined, extraArgs: string[], options: RunOptions): Promise<void> =>
  withApp(async (app) => {
    const request = requestFrom(app, profile, options);
    const mode = options.prompt === undefined ? 'interactive' : 'headless';
    if (!request.dryRun) await cleanUp(app);
    const prompt =
      mode === 'headless' && !request.dryRun
        ? [options.prompt, await pipedInput()].filter(Boolean).join('\n\n')
        : options.prompt;
    if (prompt?.trim() === '')
      throw invalidField('prompt', 'This is empty.', 'Say what the agent should do, or pipe that in.');
    let stoppedWith = 0;
    let inTerminal = false;
    for (const [name, code] of Object.entries(SIGNAL_EXITS))
      process.on(name, () => {
        // In a terminal, Ctrl-C is the harness's own business.
        if (inTerminal && name === 'SIGINT') return;
        stoppedWith = code;
        void app.runs.stopAll({ status: 'cancelled', error: null });
      });
    const prepared = await prepareLaunch(app, { ...request, prompt }, { mode, tell: tellProgress });
    const { view } = prepared;
    announce(view, app.machine.home);
    if (request.dryRun)
      return report(options, { dryRun: true, ...viewFor({ trusted: true }, view) }, () =>
        stripControlChars(
          commandLine(extraArgs.length ? prepared.projectInto(RUN_DIR, { extraArgs }).plan : view.plan),
        ),
      );

    inTerminal = mode === 'interactive';
    const { started, ended } =
      mode === 'headless'
        ? await startHeadless(app, prepared, { ...request, prompt, extraArgs })
        : await startInteractive(app, prepared, extraArgs);
    const [launch] = await Promise.all([ended, mode === 'headless' && showProgress(app, started.id)]);
    finish(launch, options);
    process.exitCode = stoppedWith || launch.exitCode || (launch.status === 'succeeded' ? 0 : 1);
  });

function finish(launch: Launch, { json }: RunOptions): void {
  if (json) return print(JSON.stringify(launch, null, 2));
  if (launch.result) print(process.stdout.isTTY ? stripControlChars(launch.result) : launch.result);
  tell(remarkLines(launch, paint));
}
