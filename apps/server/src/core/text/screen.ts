// Fitting an answer on one screen. The size is fixed, so that a pipe and a terminal get the same text.
import truncatedWidth from 'fast-string-truncated-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { stripVTControlCharacters } from 'node:util';
import {
  type TerminalPainter,
  formatSection,
  hasOnlyNarrowCharacters,
  stringWidth,
  stripControlChars,
} from './terminal';

export const SCREEN_COLUMNS = 100;
export const SCREEN_ROWS = 32;

/** One line of at most `limit` columns. */
export function truncateToWidth(text: string, limit: number): string {
  const line = stripControlChars(text).replace(/\s+/g, ' ');
  if (stringWidth(line) <= limit) return line;
  if (hasOnlyNarrowCharacters(line)) return `${line.slice(0, Math.max(limit - 1, 0))}…`;
  const { truncated, index } = truncatedWidth(line, { limit, ellipsis: '…' });
  return truncated ? `${line.slice(0, index)}…` : line;
}

/** The same for a name or path, whose two ends say the most. */
export function truncateMiddle(text: string, limit: number): string {
  const reversed = (line: string) => [...line].reverse().join('');
  const line = truncateToWidth(text, Infinity);
  if (truncateToWidth(line, limit) === line) return line;
  const head = Math.floor(limit * 0.45);
  return truncateToWidth(line, head) + reversed(truncateToWidth(reversed(line), limit - head + 1)).slice(1);
}

/**
 * `text` may be painted already. Lines after the first get `hanging` in place of `indent`. A word that is wider than the
 * screen stays whole, so that a path can be copied, unless `most` limits the lines.
 */
export function wrapText(text: string, { indent = '', hanging = indent, most = Infinity }: WrapOptions = {}): string[] {
  const spaced = text.replaceAll('\t', ' ');
  const columns = SCREEN_COLUMNS - hanging.length - 1;
  const fits = stringWidth(stripVTControlCharacters(spaced)) <= columns;
  const lines = (fits ? spaced : wrapAnsi(spaced, columns, { hard: most < Infinity })).split('\n');
  return lines
    .slice(0, most)
    .map((line, index) => `${index ? hanging : indent}${line}${index === most - 1 && lines.length > most ? '…' : ''}`);
}

interface WrapOptions {
  readonly indent?: string;
  readonly hanging?: string;
  readonly most?: number;
}

export interface ScreenSection {
  readonly heading: string;
  readonly count: number;
  /** How many entries it should have before another section gets more than one. */
  readonly wanted: number;
  /** Its own lines say what is left out, so its heading need not. */
  readonly countsTheRest?: boolean;
  /** The lines of its first `shown` entries. */
  linesOf(shown: number): string[];
}

/** Each section gets one entry, then those that it wants, then an equal share of the rows that are left. */
export function fitSectionsToScreen(
  sections: readonly ScreenSection[],
  rows: number,
  paint: TerminalPainter,
): string[] {
  const slots = sections.filter(({ count }) => count).map((one) => ({ ...one, shown: 1, lines: one.linesOf(1) }));
  const grow = (slot: (typeof slots)[number]) => {
    if (slot.shown >= slot.count) return false;
    const lines = slot.linesOf(slot.shown + 1);
    const used = slots.reduce((sum, one) => sum + 2 + (one === slot ? lines : one.lines).length, 0);
    if (used <= rows) Object.assign(slot, { shown: slot.shown + 1, lines });
    return used <= rows;
  };
  while (slots.filter((slot) => slot.shown < slot.wanted && grow(slot)).length);
  while (slots.filter(grow).length);
  return slots.flatMap(({ heading, count, countsTheRest, shown, lines }) =>
    formatSection(paint, shown < count && !countsTheRest ? `${heading} (${shown} of ${count})` : heading, lines),
  );
}
