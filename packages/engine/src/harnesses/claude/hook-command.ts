import { asPositive, asString, asStrings, dig, type Table } from '../../files/values';
import type { HookCommand } from '../../native/collector';
import type { Plugin } from './plugin-manifest';
import { variablesOf } from './plugins';
import type { Setup } from './setup';

const MAX_OUTPUT = 10_000;
const PREVIEW = 2000;
const START_INPUT: Record<string, Table | undefined> = {
  SessionStart: { source: 'startup' },
  UserPromptSubmit: { permission_mode: 'default', prompt: 'hi' },
};

function parseObject(text: string): unknown {
  try {
    return text.startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Output that is too long goes to a file, and the model gets its beginning. */
function contextOf(event: string, stdout: string): string {
  const json = parseObject(stdout.trim());
  const text = json ? (asString(dig(json, 'hookSpecificOutput', 'additionalContext')) ?? '') : stdout.trim();
  const lineEnd = text.lastIndexOf('\n', PREVIEW - 1);
  if (text.length > MAX_OUTPUT) return text.slice(0, lineEnd > PREVIEW / 2 ? lineEnd : PREVIEW);
  if (!text) return '';
  // Several SessionStart hooks share this label. What the others print is not known here, so each is charged for it.
  if (json) return `${event} hook additional context: ${text}`;
  return `${event === 'SessionStart' ? 'SessionStart:startup' : event} hook success: ${text}`;
}

/** How Claude Code runs a hook. */
export function commandOf(setup: Setup, event: string, hook: Table, plugin: Plugin | undefined): HookCommand {
  const env = variablesOf(setup, plugin);
  const args = Array.isArray(hook.args) ? asStrings(hook.args) : undefined;
  // Without a shell, nothing else would fill these in.
  const fill = (text: string) =>
    args ? text.replace(/\$\{(CLAUDE_\w+)\}/g, (all, name: string) => env[name] ?? all) : text;
  const session = { session_id: '00000000-0000-4000-8000-000000000000', transcript_path: '', cwd: setup.cwd };
  return {
    command: fill(asString(hook.command) ?? ''),
    args: args?.map(fill),
    timeoutSeconds: asPositive(hook.timeout),
    env: { ...setup.variables, CLAUDECODE: '1', ...env },
    input: { ...session, hook_event_name: event, ...START_INPUT[event] },
    contextOf: (stdout) => contextOf(event, stdout),
  };
}
