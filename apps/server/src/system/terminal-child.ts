import type { Env } from '@bindery/engine';
import { spawn } from 'node:child_process';
import { processIdentityOf, isStopped } from './process-table';
import { endChild } from './process-tree';

export interface TerminalChildOptions {
  readonly path: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Env;
  readonly signal: AbortSignal;
  readonly onStart: (identity: string | undefined) => void;
}

/**
 * Runs a program on this terminal and in this process group, so that keys, resizing and job control reach it
 * from the terminal itself. Bindery only has to stay out of the way.
 */
export async function runInTerminal({
  path,
  args,
  cwd,
  env,
  signal,
  onStart,
}: TerminalChildOptions): Promise<{ code: number | null; signal: NodeJS.Signals | null }> {
  const child = spawn(path, args, { cwd, env, stdio: 'inherit' });
  const identity = child.pid === undefined ? undefined : processIdentityOf(child.pid);
  // Without a terminal, nothing else delivers these to the program.
  const passOn = (name: NodeJS.Signals) => void (process.stdin.isTTY || process.stderr.isTTY || child.kill(name));
  // A program that stops only itself on Ctrl-Z would leave the shell waiting for this process.
  const followStop = () =>
    void (child.pid !== undefined && isStopped(child.pid) && process.kill(process.pid, 'SIGSTOP'));
  let ending: Promise<void> | undefined;
  const end = () => void (ending = endChild(child, identity));

  process.on('SIGINT', passOn).on('SIGQUIT', passOn).on('SIGCHLD', followStop);
  signal.addEventListener('abort', end);
  try {
    onStart(identity);
    return await new Promise((resolve, reject) =>
      child.once('error', reject).once('exit', (code, killedBy) => resolve({ code, signal: killedBy })),
    );
  } finally {
    process.off('SIGINT', passOn).off('SIGQUIT', passOn).off('SIGCHLD', followStop);
    signal.removeEventListener('abort', end);
    await ending;
  }
}
