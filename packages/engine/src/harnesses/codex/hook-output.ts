import { join } from 'node:path';
import { byteLength, lineAt } from '../../files/text';
import { asString, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import { DEFAULT_CONTEXT_LIMIT } from './hook-events';
import { tokensOf, withoutMiddle } from './text';

/** Stands for the ids of the session and of the file, which are new each time. */
const ANY_ID = '00000000-0000-0000-0000-000000000000';

/** Output that starts like JSON must be the hook's reply. Any other is sent as it is. */
function addedBy(stdout: string): string {
  const text = stdout.trim();
  if (!/^[[{]/.test(text)) return text;
  try {
    return asString(dig(JSON.parse(text), 'hookSpecificOutput', 'additionalContext')) ?? '';
  } catch {
    return '';
  }
}

/** What the model gets of a hook's output. Over the limit, Codex sends its two ends and the path of a whole copy. */
export function contextOf(host: Host, { additionalContextLimit: set }: Table, stdout: string): string {
  const text = addedBy(stdout);
  const limit = typeof set === 'number' ? set : DEFAULT_CONTEXT_LIMIT;
  const tokens = tokensOf(byteLength(text));
  if (limit === 0 || tokens <= limit) return text;
  const copy = join(host.env.TMPDIR || '/tmp', 'hook_outputs', ANY_ID, `${ANY_ID}.txt`);
  const footer = `\n\nFull hook output saved to: ${copy}`;
  const lines = lineAt(text, text.length - 1);
  const header = `Warning: truncated output (original token count: ${tokens})\nTotal output lines: ${lines}\n\n`;
  return header + withoutMiddle(text, 4 * Math.max(0, limit - tokensOf(byteLength(footer)))) + footer;
}
