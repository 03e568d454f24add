import type { Env, Exit } from '@bindery/engine';
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { splitStreamIntoLines } from './lines';
import { processIdentityOf } from './process-table';
import { endChildProcessTree, LAUNCH_ID_VARIABLE, sendSignal } from './process-tree';

const KEPT_STDERR = 8 * 1024;
const DRAIN_MS = 1000;

export interface ChildStdin {
  write(text: string): void;
  end(): void;
}

export interface ChildProcessOptions {
  readonly path: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Env;
  /** Ends the program and everything that it started. */
  readonly signal?: AbortSignal;
  /** After this time the program is ended, as by `signal`. */
  readonly timeoutMs?: number;
  /** For a program that waits for this process's answers, or that no record names: it is ended if this process is killed. */
  readonly endsWithParent?: boolean;
  readonly onStart?: (input: ChildStdin, identity: string | undefined) => void;
  /** Each line of standard error. A very long one arrives as its end. */
  readonly onErrorLine?: (line: string) => void;
  /** No more output is read while this runs. A line that is too long to keep in memory arrives as undefined. */
  readonly onLine: (line: string | undefined, input: ChildStdin) => Promise<void> | void;
}

/** A killed process can end nothing, but its pipes close. A shell that reads one then ends the group. */
export const startWatchdog = (group: number) =>
  spawn('/bin/sh', ['-c', 'read -r _; kill -s TERM -- "-$0" && sleep 3 && kill -s KILL -- "-$0"', String(group)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: '/usr/bin:/bin' },
  }).on('error', () => undefined);

/** Runs a program in a process group of its own, with no shell, in bounded memory. */
export async function runChildProcess({
  path,
  args,
  cwd,
  env,
  signal: stop,
  timeoutMs,
  endsWithParent,
  onStart,
  onLine,
  onErrorLine,
}: ChildProcessOptions): Promise<Exit> {
  if (stop?.aborted) return { code: null, signal: null, stderr: '' };
  const child = spawn(path, args, { cwd, env, detached: true });
  const exited = new Promise<Omit<Exit, 'stderr'>>((resolve, reject) => {
    child.once('error', reject).once('exit', (code, killedBy) => resolve({ code, signal: killedBy }));
  });
  const { pid } = child;
  if (pid === undefined) return { ...(await exited), stderr: '' };

  const identity = processIdentityOf(pid);
  let ending: Promise<void> | undefined;
  const end = () => void (ending ??= endChildProcessTree(child, identity, env[LAUNCH_ID_VARIABLE]));
  stop?.addEventListener('abort', end);
  const timer = timeoutMs && setTimeout(end, timeoutMs);
  const watchdog = endsWithParent ? startWatchdog(pid) : undefined;
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    const lines = (stderr.slice(stderr.lastIndexOf('\n') + 1) + text).split('\n');
    for (const line of lines.slice(0, -1)) onErrorLine?.(line);
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  // A program may exit without reading its input.
  child.stdin.on('error', () => undefined);

  let handling = false;
  let defect: { error: unknown } | undefined;
  const reading = (async () => {
    onStart?.(child.stdin, identity);
    for await (const line of splitStreamIntoLines(child.stdout)) {
      handling = true;
      await onLine(line, child.stdin);
      handling = false;
    }
  })().catch((error: unknown) => {
    defect = { error };
    handling = false;
    end();
  });

  const exit = await exited;
  clearTimeout(timer);
  watchdog?.kill('SIGKILL');
  await ending;
  stop?.removeEventListener('abort', end);
  sendSignal(-pid, 'SIGKILL');
  // Something that left the group may hold the pipes open for ever.
  const closed = Promise.all([
    reading,
    child.stderr.closed || new Promise((resolve) => child.stderr.once('close', resolve)),
  ]);
  for (let tries = 0; tries === 0 || (handling && tries < 10); tries++)
    await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  const failed = defect;
  child.stdout.destroy();
  child.stderr.destroy();
  if (failed) throw failed.error;
  return { ...exit, stderr };
}
