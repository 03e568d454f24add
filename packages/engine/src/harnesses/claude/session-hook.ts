import { join } from 'node:path';
import { asList, dig } from '../../files/values';
import type { Run } from '../harness';
import { isSessionHook, type SessionHook } from '../session-hook';
import { replacementFor } from '../transcripts';
import { readClaudeArguments } from './command-line';
import { claudeHome, readSettings } from './home';
import { isLockedToPlugins } from './managed';
import { textHeldIn, transcriptOf } from './transcripts';

export const sessionHook: SessionHook = {
  file: (host) => join(claudeHome(host), 'settings.json'),
  limit: '10,000 characters',
  fits: (text) => text.length <= 10_000,
  textHeldIn,
};

function hookWillRun({ host, cwd, extraArgs = [] }: Run, launchSettings: Parameters<typeof readSettings>[2]): boolean {
  const { values, managed } = readSettings(host, cwd, launchSettings);
  const given = readClaudeArguments(extraArgs);
  const hooks = asList(dig(values, 'hooks', 'SessionStart')).flatMap((group) => asList(dig(group, 'hooks')));
  return (
    hooks.some((hook) => isSessionHook(dig(hook, 'command'))) &&
    values.disableAllHooks !== true &&
    managed.allowManagedHooksOnly !== true &&
    !isLockedToPlugins(managed, 'hooks') &&
    !given.has('--bare', '--restricted') &&
    (given.valueOf('--setting-sources')?.includes('user') ?? true)
  );
}

/** A session that the hook once reached keeps that text, so the system prompt would repeat it. */
export function leavesTextToHook(run: Run, text: string, launchSettings: Parameters<typeof readSettings>[2]): boolean {
  const { host, resume, invocation } = run;
  const earlier = resume ? { transcript: transcriptOf(host, resume.sessionId) } : invocation?.continues;
  if (!earlier || !sessionHook.fits(replacementFor(text)) || !hookWillRun(run, launchSettings)) return false;
  return earlier.transcript === undefined || textHeldIn(host, earlier.transcript) !== undefined;
}
