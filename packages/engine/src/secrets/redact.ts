import type { SecretSpan } from '../host';

export const REDACTED = '[redacted]';

/** Overlapping spans become one. Line breaks stay, so that line numbers hold for the redacted text too. */
export function redact(text: string, spans: readonly SecretSpan[]): string {
  let result = '';
  let done = 0;
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    result += text.slice(Math.max(start, done), Math.max(end, done)).replace(/[^\n]/g, '');
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
