// What a harness runs at the start of a session, once the hook is installed. It never fails.
import { asString, asTable } from '@bindery/engine';
import { json } from 'node:stream/consumers';
import { databasePath } from '../core/app';
import { print } from '../core/commands/output';
import { requireHarness } from '../core/catalog/screening';
import { answerWithinLaunch, answerWithView, type SessionStart } from '../core/sessions/hook-answer';
import { nodeHost } from '../system/host';
import { thisMachine } from '../system/machine';
import { BRIEF_LOCK_WAIT, troubleFrom, troubleLine } from './trouble-line';
import { withApp } from './with-app';

async function readStart(harnessId: string, folder: string): Promise<SessionStart> {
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

export async function sessionHookCommand([harnessId = '']: readonly string[]): Promise<void> {
  let store = '';
  try {
    const machine = thisMachine();
    store = databasePath(machine);
    const start = await readStart(harnessId, machine.cwd);
    const host = nodeHost(machine, () => []);
    const { text, troubles } =
      answerWithinLaunch(host, start, process.ppid) ??
      (await withApp((app) => answerWithView(app, start), BRIEF_LOCK_WAIT));
    reply(text, troubles.length ? troubleLine('this session has part of its View', troubles) : undefined);
  } catch (error) {
    reply('', troubleLine('this session goes without its View', [troubleFrom(error, store)]));
  }
}
