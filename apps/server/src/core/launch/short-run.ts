import type { Preflight } from '@bindery/engine';
import { type ChildStdin, type ChildProcessOptions, runChildProcess } from '../../system/child';

const TIMEOUT_MS = 60_000;
const KEPT_OUTPUT = 256 * 1024;

export type SpawnOptions = Pick<ChildProcessOptions, 'path' | 'cwd' | 'env' | 'signal'>;

/** A run of the harness that calls no model, with the end of what it printed. */
export async function runHarnessWithoutModel(
  spawnOptions: SpawnOptions,
  { args, env, dialogue }: Pick<Preflight, 'args' | 'env' | 'dialogue'>,
): Promise<{ stdout: string; stderr: string }> {
  const unsent = [...(dialogue?.requests ?? [])];
  const sendNext = (input: ChildStdin) => {
    const request = unsent.shift();
    if (request === undefined) input.end();
    else input.write(`${request}\n`);
  };
  let stdout = '';
  const { stderr } = await runChildProcess({
    ...spawnOptions,
    args,
    env: { ...spawnOptions.env, ...env },
    timeoutMs: TIMEOUT_MS,
    onStart: sendNext,
    onLine(line = '', input) {
      stdout += `${line}\n`;
      if (stdout.length > 2 * KEPT_OUTPUT) stdout = stdout.slice(-KEPT_OUTPUT);
      if (dialogue?.isReply(line)) sendNext(input);
    },
  });
  return { stdout, stderr };
}
