import type { Env, HookCommand } from '@bindery/engine';
import { type Failure, plural } from '@bindery/schema';
import { runChildProcess } from '../../../system/child';
import { errorMessage } from '../../../system/user-error';

const TIMEOUT_SECONDS = 20;
const MAX_CHARACTERS = 1_000_000;

/** Runs one hook as its harness would. Bindery does this itself, so that it knows whose text is whose and can stop each alone. */
export async function runHarnessHook(
  source: string,
  hook: HookCommand,
  { cwd, env, signal }: { cwd: string; env: Env; signal: AbortSignal },
): Promise<{ text: string } | { notice: Failure }> {
  const flood = new AbortController();
  const seconds = Math.min(hook.timeoutSeconds ?? Infinity, TIMEOUT_SECONDS);
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const failed = (what: string) => ({
    notice: {
      code: 'hook-failed',
      message: `${source} ${what}, so it is not counted.`,
      fix: 'Run its command yourself to see why.',
    },
  });
  let output = '';
  try {
    const { code, signal: killedBy } = await runChildProcess({
      ...(hook.args ? { path: hook.command, args: hook.args } : { path: '/bin/sh', args: ['-c', hook.command] }),
      cwd: hook.cwd ?? cwd,
      env: { ...env, ...hook.env },
      signal: AbortSignal.any([signal, flood.signal, timeout]),
      endsWithParent: true,
      onStart(input) {
        input.write(JSON.stringify(hook.input));
        input.end();
      },
      onLine(line) {
        if (line === undefined || output.length + line.length > MAX_CHARACTERS) flood.abort();
        else output += `${line}\n`;
      },
    });
    if (flood.signal.aborted) return failed('printed over a million characters and was stopped');
    const whose = seconds === hook.timeoutSeconds ? ', which is its own timeout' : '';
    if (timeout.aborted) return failed(`was stopped after ${plural(seconds, 'second')}${whose}`);
    return code === 0 ? { text: hook.contextOf(output) } : failed(`ended with ${killedBy ?? `exit code ${code}`}`);
  } catch (error) {
    return failed(`did not start (${errorMessage(error)})`);
  }
}
