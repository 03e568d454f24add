import { findHarness, HARNESSES } from '@bindery/engine';
import type { HarnessInfo } from '@bindery/schema';
import { storedHarnessVersion, saveHarnessVersion } from '../../db/harness-versions';
import { runChildProcess } from '../../system/child';
import { statSignature } from '../../system/host';
import type { App } from '../app';

const TIMEOUT_MS = 15_000;

export const cachedHarnessVersion = (app: Pick<App, 'db' | 'files'>, path: string): string | undefined =>
  storedHarnessVersion(app.db, path, app.files.signatureOf(path));

/**
 * Runs the binary only if it has changed since it was last asked, or with `askAgain`: a version manager's wrapper stays the
 * same when the harness behind it is upgraded. A binary that will not say is no reason to refuse.
 */
export async function detectHarnessVersion(
  app: Pick<App, 'db' | 'machine' | 'stateDir'>,
  path: string,
  { askAgain = false } = {},
): Promise<string | undefined> {
  const signature = statSignature(path);
  const known = storedHarnessVersion(app.db, path, signature);
  if (known !== undefined && !askAgain) return known;
  let version: string | undefined;
  await runChildProcess({
    path,
    args: ['--version'],
    cwd: app.stateDir,
    env: app.machine.env,
    timeoutMs: TIMEOUT_MS,
    onStart: (input) => input.end(),
    onLine: (line) => void (version ??= /\d+\.\d+\.\d+(-[\w.]{1,30})?/.exec(line ?? '')?.[0]),
  }).catch(() => undefined);
  if (version !== undefined && version !== known) saveHarnessVersion(app.db, { path, signature, version });
  return version;
}

export const listHarnesses = (app: Pick<App, 'db' | 'files' | 'host'>): HarnessInfo[] =>
  HARNESSES.map(({ id, name, command, tested = null, install, support, forking }) => {
    const path = findHarness(app.host, { command });
    return {
      id,
      name,
      installed: path !== undefined,
      version: (path && cachedHarnessVersion(app, path)) ?? null,
      tested,
      install,
      support,
      forks: forking !== undefined,
    };
  });
