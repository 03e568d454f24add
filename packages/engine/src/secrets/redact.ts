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

/** In order of position. Spans that overlap become one, named by the rule of the first. */
export function mergeSpans(spans: readonly SecretSpan[]): SecretSpan[] {
  const merged: SecretSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) merged[merged.length - 1] = { ...last, end: Math.max(last.end, span.end) };
    else merged.push(span);
  }
  return merged;
}
