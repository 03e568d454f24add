import type { Env } from '@bindery/engine';
import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { constants } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { transformFirstLine } from './lines';
import { processIdentityOf, isProcessStopped } from './process-table';
import { endChildProcessTree } from './process-tree';

export interface TerminalChildOptions {
  readonly path: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly env: Env;
  readonly signal?: AbortSignal;
  /** Signals that are the program's to handle, also in a terminal. */
  readonly passOn?: readonly NodeJS.Signals[];
  readonly amendFirstLine?: (line: string) => string;
  readonly onStart?: (identity: string | undefined) => void;
}

export interface TerminalExit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

/** As a shell gives it. */
export const exitCodeOf = ({ code, signal }: TerminalExit): number =>
  code ?? 128 + constants.signals[signal ?? 'SIGKILL'];

function isOpen(descriptor: number): boolean {
  try {
    // Without `bigint`, a look at a pipe breaks Node's later `require` of a linked package.
    return Boolean(fstatSync(descriptor, { bigint: true }));
  } catch {
    return false;
  }
}

/** A shell passes `<(command)` as an open descriptor, which Node would not hand on. */
function descriptorsFor(args: readonly string[], input: 'inherit' | 'pipe'): StdioOptions {
  const named = args
    .flatMap((arg) => /\/(?:dev|proc\/self)\/fd\/(\d{1,3})$/.exec(arg)?.[1] ?? [])
    .map(Number)
    .filter(isOpen);
  return Array.from({ length: Math.max(2, ...named) + 1 }, (_, descriptor) => {
    if (descriptor === 0) return input;
    return descriptor <= 2 || named.includes(descriptor) ? descriptor : 'ignore';
  });
}

/**
 * Runs a program on this terminal and in this process group, so that keys, resizing and job control reach it
 * from the terminal itself. Bindery only has to stay out of the way.
 */
export async function runInTerminal(options: TerminalChildOptions): Promise<TerminalExit> {
  const { path, args, cwd, env, signal, passOn = [], amendFirstLine } = options;
  let child: ChildProcess | undefined;
  let identity: string | undefined;
  const send = (name: NodeJS.Signals) => void child?.kill(name);
  // Without a terminal, nothing else delivers these to the program.
  const sendUnlessTyped = (name: NodeJS.Signals) => void (process.stdin.isTTY || process.stderr.isTTY || send(name));
  // A program that stops only itself on Ctrl-Z would leave the shell waiting for this process.
  const followStop = () =>
    void (child?.pid !== undefined && isProcessStopped(child.pid) && process.kill(process.pid, 'SIGSTOP'));
  let ending: Promise<void> | undefined;
  const end = () => void (ending = child && endChildProcessTree(child, identity));

  // Before the program starts, or an early signal would end this process and leave it running.
  process.on('SIGINT', sendUnlessTyped).on('SIGQUIT', sendUnlessTyped).on('SIGCHLD', followStop);
  for (const name of passOn) process.on(name, send);
  signal?.addEventListener('abort', end);
  try {
    child = spawn(path, args, { cwd, env, stdio: descriptorsFor(args, amendFirstLine ? 'pipe' : 'inherit') });
    identity = child.pid === undefined ? undefined : processIdentityOf(child.pid);
    // The program may end before it has read all.
    if (amendFirstLine && child.pid !== undefined && child.stdin)
      pipeline(process.stdin, transformFirstLine(amendFirstLine), child.stdin).catch(() => undefined);
    options.onStart?.(identity);
    const [code, killedBy] = (await once(child, 'exit')) as [TerminalExit['code'], TerminalExit['signal']];
    return { code, signal: killedBy };
  } finally {
    process.off('SIGINT', sendUnlessTyped).off('SIGQUIT', sendUnlessTyped).off('SIGCHLD', followStop);
    for (const name of passOn) process.off(name, send);
    signal?.removeEventListener('abort', end);
    if (amendFirstLine && child?.pid !== undefined) process.stdin.destroy();
    await ending;
  }
}
