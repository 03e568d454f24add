// What a harness runs at the start of a session, once the hook is installed. It never fails.
import { asString, asTable } from '@bindery/engine';
import { json } from 'node:stream/consumers';
import { print } from '../core/commands/output';
import { requireHarness } from '../core/catalog/screening';
import { answerHookWithinLaunch, answerHookWithView, type SessionStartHookInput } from '../core/sessions/hook-answer';
import { createFileSystemHost } from '../system/host';
import { currentMachine, databasePath } from '../system/machine';
import { SESSION_LOCK_WAIT, faultFromError, formatOneLineWarning } from './trouble-line';
import { withApp } from './with-app';

async function readStart(harnessId: string, folder: string): Promise<SessionStartHookInput> {
  const input = asTable(await json(process.stdin));
  return {
    harness: requireHarness(harnessId),
    cwd: asString(input.cwd) ?? folder,
    sessionId: asString(input.session_id),
    transcript: asString(input.transcript_path),
    isBlank: input.source === 'compact' || input.source === 'clear',
  };
}

/** The harness shows `systemMessage` to the user, and not to the model. */
function reply(additionalContext: string, systemMessage: string | undefined): void {
  const hookSpecificOutput = additionalContext ? { hookEventName: 'SessionStart', additionalContext } : undefined;
  if (hookSpecificOutput ?? systemMessage) print(JSON.stringify({ hookSpecificOutput, systemMessage }));
}

export async function answerSessionHookCommand([harnessId = '']: readonly string[]): Promise<void> {
  let store = '';
  try {
    const machine = currentMachine();
    store = databasePath(machine);
    const start = await readStart(harnessId, machine.cwd);
    const host = createFileSystemHost(machine, () => []);
    const { text, troubles } =
      answerHookWithinLaunch(host, start, process.ppid) ??
      (await withApp((app) => answerHookWithView(app, start), SESSION_LOCK_WAIT));
    reply(text, troubles.length ? formatOneLineWarning('this session has part of its View', troubles) : undefined);
  } catch (error) {
    reply('', formatOneLineWarning('this session goes without its View', [faultFromError(error, store)]));
  }
}
