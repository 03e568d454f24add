import type { Failure } from '@bindery/schema';
import type { Run } from '../harness';
import { withoutTakenFlags } from '../own-arguments';

const VALUE_FLAG = /^(-[cms]|--(?:config|enable|disable|model|sandbox)(?==|$))=?([^]+)?$/;

export interface AppServerArguments {
  readonly args: readonly string[];
  /** These two are flags of `exec`, and settings of a thread here. */
  readonly model?: string;
  readonly sandbox?: string;
  /** What only `exec` takes. */
  readonly others: readonly string[];
}

/** Sorts the user's own arguments, which are written for `codex exec`. */
export function sortForAppServer(given: readonly string[]): AppServerArguments {
  const args: string[] = given.includes('--strict-config') ? ['--strict-config'] : [];
  const thread: { model?: string; sandbox?: string } = {};
  const rest = withoutTakenFlags(given, VALUE_FLAG, (flag, value) => {
    if (flag === '-m' || flag === '--model') thread.model = value;
    else if (flag === '-s' || flag === '--sandbox') thread.sandbox = value;
    else args.push(flag, value);
    return true;
  });
  return { args, ...thread, others: rest.filter((arg) => arg !== '--strict-config') };
}

/** Only `exec` logs in with CODEX_API_KEY. */
export function usesAppServer({ mode, dialogue, host }: Run, { others }: AppServerArguments): boolean {
  if (mode === 'interactive' || dialogue === 'none') return false;
  return dialogue === 'ask' || (!others.length && !host.env.CODEX_API_KEY);
}

export const KEY_IGNORED: Failure = {
  code: 'login-differs',
  message: 'Codex does not log in with CODEX_API_KEY in a launch that asks for permission.',
  fix: 'To use that key, run: printenv CODEX_API_KEY | codex login --with-api-key',
};

/** A value is not quoted, since the user's arguments are not stored. */
export function refuseOthers({ others: [first] }: AppServerArguments): Failure | undefined {
  if (first === undefined) return undefined;
  return {
    code: 'permissions-unsupported',
    message: `Codex asks for permission through its app server, which does not take ${/^(--[\w-]+|-\w)/.exec(first)?.[0] ?? 'one of your arguments'}.`,
    fix: 'Pass on only -c, --enable, --disable, --strict-config, --model and --sandbox, or launch with permissions: deny.',
  };
}
