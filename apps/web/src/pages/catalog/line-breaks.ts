import { createMemo } from 'solid-js';

const hasLineBreak = (value: unknown) => typeof value === 'string' && /[\r\n]/.test(value);

/** A one-line input drops line breaks at the first key. So a value that has had one gets a text area, and keeps it. */
export function createHasHadLines(value: () => unknown): () => boolean {
  const hasHadLines = createMemo((before: boolean) => before || hasLineBreak(value()), false);
  return hasHadLines;
}
