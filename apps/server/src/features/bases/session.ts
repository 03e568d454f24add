import { type Forking, type Harness, HARNESSES, type Resumption } from '@bindery/engine';
import { type App, type PreparedLaunch, runHarnessWithoutModel } from '../../core';
import { lastTextHashGivenToSession } from '../../db/launches';
import { UserError } from '../../system/user-error';
import { type BaseRow, MANAGED_BASE_ALIAS } from './store';

export function requireHarnessThatForks({ name, forking }: Harness): Forking {
  if (forking) return forking;
  const able = HARNESSES.filter((harness) => harness.forking).map((harness) => harness.name);
  throw new UserError('conflict', {
    code: 'base-unsupported',
    field: 'base',
    message: `${name} cannot fork a session, so it has no bases.`,
    fix: `Use --base none, or one of ${able.join(', ')}.`,
  });
}

/** Forks a session for a launch to continue. Returns undefined if the harness no longer has the session. */
export async function forkSession(
  app: Pick<App, 'db' | 'host' | 'machine' | 'scanner'>,
  { harness, program, view }: PreparedLaunch,
  sessionId: string,
): Promise<Resumption | undefined> {
  const forking = requireHarnessThatForks(harness);
  const heldText = lastTextHashGivenToSession(app.db, sessionId);
  if (forking.holds?.(app.host, sessionId) === false) return undefined;
  if (!forking.ahead) return { sessionId, heldText, fork: true };
  const { cwd } = view.project;
  const { stdout, stderr } = await runHarnessWithoutModel(
    { path: program, cwd, env: { ...app.machine.env, PWD: cwd } },
    { args: forking.ahead.args(sessionId) },
  );
  const found = forking.ahead.read(stdout + stderr, sessionId);
  if (found) return found === 'gone' ? undefined : { ...found, heldText };
  throw new UserError('conflict', {
    code: 'base-failed',
    field: 'base',
    message: `${harness.name} could not fork the base: ${app.scanner.redact(stderr.trim().split('\n').at(-1) ?? '')}`,
    fix: 'Run "bindery base refresh", or use --base none.',
  });
}

export const baseSessionDeletedError = ({ alias }: Pick<BaseRow, 'alias'>, { name }: Harness): UserError =>
  new UserError('conflict', {
    code: 'session-gone',
    field: 'base',
    message: `${name} does not have the session of the base ${alias}.`,
    fix:
      alias === MANAGED_BASE_ALIAS
        ? `See that ${name} saves its sessions, or use --base none.`
        : 'Add another session as the base, or use --base default.',
  });
