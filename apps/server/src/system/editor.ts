import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Machine } from './machine';
import { runInTerminal } from './terminal-child';
import { UserError } from './user-error';

/** What a shell exits with for a program that it cannot run, and for one that it cannot find. */
const NOT_STARTED = [126, 127];

export interface EditorCommand {
  readonly variable: string;
  readonly command: string;
}

export function requireEditor({ env }: Machine): EditorCommand {
  for (const variable of ['VISUAL', 'EDITOR']) {
    const command = env[variable]?.trim();
    if (command) return { variable, command };
  }
  throw new UserError('unavailable', {
    code: 'editor-missing',
    message: 'Neither $VISUAL nor $EDITOR names an editor.',
    fix: 'Set one, as in export EDITOR=nano or export EDITOR="code --wait". "bindery set" needs none.',
  });
}

/** As in git, the shell reads the command, so it may have arguments and quotes. */
export async function runEditor(
  { env, cwd }: Machine,
  { variable, command }: EditorCommand,
  file: string,
): Promise<void> {
  const isPath = isAbsolute(command) && existsSync(command);
  const { code, signal } = await runInTerminal({
    path: '/bin/sh',
    args: ['-c', isPath ? '"$0" "$@"' : `${command} "$@"`, command, file],
    cwd,
    env,
    signal: new AbortController().signal,
    onStart: () => undefined,
  });
  if (code === 0) return;
  const editor = `The editor in $${variable} (${command})`;
  throw new UserError(
    'program-failed',
    NOT_STARTED.includes(code ?? 0)
      ? { code: 'editor-missing', message: `${editor} could not be started.`, fix: 'Install it, or name another.' }
      : {
          code: 'editor-failed',
          message: `${editor} ended with ${signal ?? `exit code ${code}`}, so nothing was stored.`,
          fix: 'Edit the entry again, and leave the editor in the normal way.',
        },
  );
}
