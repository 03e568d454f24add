import type { Preflight } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { type ChildOptions, type Input, runChild } from '../../system/child';

const TIMEOUT_MS = 60_000;
const KEPT_OUTPUT = 256 * 1024;

export type Surroundings = Pick<ChildOptions, 'path' | 'cwd' | 'env' | 'signal'>;

export async function runPreflight(
  preflight: Preflight,
  { env, signal, ...surroundings }: Surroundings,
): Promise<Failure | undefined> {
  const { args, dialogue } = preflight;
  const unsent = [...(dialogue?.requests ?? [])];
  const sendNext = (input: Input) => {
    const request = unsent.shift();
    if (request === undefined) input.end();
    else input.write(`${request}\n`);
  };
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let output = '';
  await runChild({
    ...surroundings,
    args,
    env: { ...env, ...preflight.env },
    signal: AbortSignal.any([signal, timeout.signal]),
    onStart: sendNext,
    onLine(line = '', input) {
      output = `${output}${line}\n`.slice(-KEPT_OUTPUT);
      if (dialogue?.isReply(line)) sendNext(input);
    },
  }).finally(() => clearTimeout(timer));
  return preflight.failure(output);
}
