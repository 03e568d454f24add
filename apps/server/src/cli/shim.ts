// What a shim starts. Whatever goes wrong in here, the harness runs.
import { findHarness, harnessById } from '@bindery/engine';
import { NODE_OPTIONS_VARIABLE } from '../core/sessions/scripts';
import { prepareShimLaunch, type ShimInvocation } from '../core/sessions/shim-launch';
import { createFileSystemHost } from '../system/host';
import { shimLoopGuardVariables } from '../system/launch-marks';
import { currentMachine, databasePath } from '../system/machine';
import { exitCodeOf, runInTerminal, type TerminalChildOptions, type TerminalExit } from '../system/terminal-child';
import { SESSION_LOCK_WAIT, faultFromError, formatOneLineWarning } from './trouble-line';
import { withApp } from './with-app';

const STOPPING = ['SIGTERM', 'SIGHUP'] as const;

const run = (child: TerminalChildOptions) => runInTerminal({ ...child, passOn: [...STOPPING, 'SIGUSR1', 'SIGUSR2'] });

function restoreNodeOptions(): void {
  const own = process.env[NODE_OPTIONS_VARIABLE];
  Reflect.deleteProperty(process.env, NODE_OPTIONS_VARIABLE);
  if (own) process.env.NODE_OPTIONS = own;
  else delete process.env.NODE_OPTIONS;
}

/** Reports the exit as soon as there is one, so that no later error can start the harness a second time. */
function runWithView(call: ShimInvocation, onExit: (exit: TerminalExit) => void): Promise<void> {
  return withApp(async (app) => {
    const launch = await prepareShimLaunch(app, call);
    const { troubles, storeError } = launch;
    const { command } = call.harness;
    if (troubles.length) console.error(formatOneLineWarning(`${command} starts with part of its View`, troubles));
    else if (storeError)
      console.error(
        formatOneLineWarning(`${command} starts without a record`, [faultFromError(storeError, app.db.$client.name)]),
      );
    let wasStopped = false;
    for (const name of STOPPING) process.on(name, () => (wasStopped = true));
    const exit = await run(launch.child).catch(async (error: unknown) => {
      await launch.end({ error });
      throw error;
    });
    onExit(exit);
    await launch.end({ exit, wasStopped });
  }, SESSION_LOCK_WAIT);
}

/** The caller sees the harness's own end, also where that was a signal. */
function endAs(exit: TerminalExit): void {
  process.exitCode = exitCodeOf(exit);
  if (exit.signal && exit.signal !== 'SIGUSR1') process.removeAllListeners(exit.signal).kill(process.pid, exit.signal);
}

/** `found` is the program that the shim's script found. That may be another shim. */
export async function launchFromShimCommand([id = '', found = '', ...args]: readonly string[]): Promise<void> {
  restoreNodeOptions();
  const harness = harnessById(id);
  let program = found;
  let exit: TerminalExit | undefined;
  let store = '';
  try {
    const machine = currentMachine();
    store = databasePath(machine);
    const host = createFileSystemHost(machine, () => []);
    program = (harness && findHarness(host, harness)) ?? found;
    const invocation = harness?.commandLine?.read(args, host, machine.cwd);
    if (harness && invocation) await runWithView({ harness, program, args, invocation }, (ended) => (exit = ended));
  } catch (error) {
    if (!exit) console.error(formatOneLineWarning(`${id} starts without its View`, [faultFromError(error, store)]));
  }
  endAs(
    exit ?? (await run({ path: program, args, env: { ...process.env, ...shimLoopGuardVariables(program, args) } })),
  );
}
