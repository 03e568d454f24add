import { hash } from 'node:crypto';
import { asString, canonicalJson, type Table } from '../../files/values';

const WITH_CONTEXT = ['PreToolUse', 'PostToolUse', 'SessionStart', 'UserPromptSubmit', 'SubagentStart'];
const WITHOUT_MATCHER = ['UserPromptSubmit', 'Stop', 'Interrupt'];
const HURRIED = ['SessionEnd', 'Interrupt'];
/** In tokens. */
export const DEFAULT_CONTEXT_LIMIT = 2500;

export const EVENTS = [
  ...WITH_CONTEXT,
  ...HURRIED,
  ...['PermissionRequest', 'PreCompact', 'PostCompact', 'SubagentStop', 'Stop'],
];

/** How `hooks.state` spells an event. */
export const labelOf = (event: string): string => event.replace(/\B[A-Z]/g, '_$&').toLowerCase();

/** What Codex stores as `trusted_hash` once the user has reviewed a hook. */
export function trustHashOf(event: string, matcher: string | undefined, handler: Table): string {
  const { command, timeout, statusMessage, additionalContextLimit: limit } = handler;
  const isHurried = HURRIED.includes(event);
  const usual = isHurried ? 1 : 600;
  const seconds = Math.max(1, typeof timeout === 'number' ? timeout : usual);
  const hasLimit = WITH_CONTEXT.includes(event) && typeof limit === 'number' && limit !== DEFAULT_CONTEXT_LIMIT;
  const normalised = {
    type: 'command',
    command,
    timeout: isHurried ? Math.min(seconds, 3) : seconds,
    async: handler.async === true,
    statusMessage: asString(statusMessage),
    additionalContextLimit: hasLimit ? limit : undefined,
  };
  const identity = {
    event_name: labelOf(event),
    matcher: WITHOUT_MATCHER.includes(event) ? undefined : matcher,
    hooks: [normalised],
  };
  return `sha256:${hash('sha256', canonicalJson(identity))}`;
}

/** A matcher of plain words must equal the source. Any other is a regular expression. */
function matchesStartup(matcher = ''): boolean {
  if (matcher === '' || matcher === '*') return true;
  if (/^[\w|]+$/.test(matcher)) return matcher.split('|').includes('startup');
  try {
    return new RegExp(matcher).test('startup');
  } catch {
    return false;
  }
}

/** The event's own part of a hook's input, if Codex waits for that hook before the first request. */
export function startInputOf(event: string, matcher: string | undefined, handler: Table): Table | undefined {
  if (handler.async === true) return undefined;
  if (event === 'UserPromptSubmit') return { turn_id: 'probe', prompt: 'hi' };
  return event === 'SessionStart' && matchesStartup(matcher) ? { source: 'startup' } : undefined;
}
