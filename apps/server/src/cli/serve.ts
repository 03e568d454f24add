import { findHarness, HARNESSES, withTilde } from '@bindery/engine';
import { z } from 'zod';
import { stdoutPaint, print } from '../core/commands/output';
import { formatTable } from '../core/text/terminal';
import { dashboardUnlockLink } from '../http/credentials';
import { type RunningServer, startServer } from '../http/server';
import { openBrowser } from '../system/browser';
import { stateDir, currentMachine } from '../system/machine';
import { findRunningServer, tokenPath } from '../system/server-file';
import { UserError } from '../system/user-error';
import { startDemo } from './demo/demo';

export interface ServeCommandOptions {
  readonly port: number;
  readonly open: boolean;
  readonly demo?: boolean;
  readonly requireToken?: boolean;
  readonly maxLaunches?: number;
}

function greeting(server: RunningServer, demo: boolean, home: string): string {
  const { app, port } = server;
  const missing = HARNESSES.filter(
    ({ id, command }) => ['claude', 'codex'].includes(id) && !findHarness(app.host, { command }),
  );
  const rows = [
    ['Dashboard', `${server.link()}  (unlocks one browser)`],
    ['Try', `curl 'localhost:${port}/v1/explain?profile=coder&format=text'`],
    ['Token', withTilde(tokenPath(app.stateDir), home)],
    ...(demo
      ? missing.map(({ name, install }) => ['Missing', `${name} is not on PATH. To launch it: ${install}`])
      : []),
  ];
  const label = 'Demo: a throwaway home, and a local stand-in model. No account is used, and no real model answers.';
  return [
    stdoutPaint.bold(`Bindery is serving http://localhost:${port}`),
    ...(demo ? [stdoutPaint.yellow(label)] : []),
    ...formatTable(rows),
  ].join('\n');
}

// The listeners stay: under npm a Ctrl-C arrives twice, and the second must not cut the clean-up short.
const stopRequested = () =>
  new Promise((resolve) => ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)));

export async function serveCommand(options: ServeCommandOptions): Promise<void> {
  const machine = currentMachine();
  const stopped = stopRequested();
  const demo = options.demo ? await startDemo(machine) : undefined;
  let server: RunningServer | undefined;
  try {
    server = await startServer(demo?.machine ?? machine, { ...options, seed: demo?.seed, program: process.argv[1] });
    print(greeting(server, Boolean(demo), machine.home));
    if (options.open && process.stdout.isTTY) openBrowser(machine, server.link());
    await stopped;
  } finally {
    await server?.close();
    await demo?.close();
  }
}

export async function openDashboardCommand(): Promise<void> {
  const machine = currentMachine();
  const server = findRunningServer(stateDir(machine));
  const request =
    server &&
    fetch(`http://127.0.0.1:${server.port}/v1/auth/codes`, {
      method: 'POST',
      headers: { authorization: `Bearer ${server.token}` },
    });
  const response = await request?.catch(() => undefined);
  if (!server || !response?.ok)
    throw new UserError('unavailable', {
      code: 'not-serving',
      message: 'Bindery is not serving.',
      fix: 'Start it with "bindery serve".',
    });
  const link = dashboardUnlockLink(server.port, z.object({ code: z.string() }).parse(await response.json()).code);
  print(link);
  if (process.stdout.isTTY) openBrowser(machine, link);
}
