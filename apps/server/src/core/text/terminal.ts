import wideAwareWidth from 'fast-string-width';
import { styleText } from 'node:util';

const STYLES = ['bold', 'dim', 'strikethrough', 'red', 'green', 'yellow', 'blue', 'cyan'] as const;
export type TerminalPainter = Record<(typeof STYLES)[number], (text: string) => string>;

export const createTerminalPainter = (coloured: boolean): TerminalPainter =>
  Object.fromEntries(
    STYLES.map((style) => [
      style,
      (text: string) => (coloured ? styleText(style, text, { validateStream: false }) : text),
    ]),
  ) as TerminalPainter;
export const COLOURLESS_PAINTER = createTerminalPainter(false);

/** Users' text must not move the cursor, recolour or reorder the terminal. */
export const stripControlChars = (text: string): string =>
  text.replace(/[^\n\t -~\xa0-\u2029\u202f-\u2065\u206a-\uffff]/g, '\uFFFD');

/** The libraries that know wide characters take 5 to 15 ms to start, so plain text is measured without them. */
export const hasOnlyNarrowCharacters = (text: string): boolean => /^[ -~→…█▏]*$/.test(text);

export const stringWidth = (text: string): number =>
  hasOnlyNarrowCharacters(text) ? text.length : wideAwareWidth(text);

/** A cell is its text, or its text and a way to paint it. */
export type TableCell = string | readonly [text: string, paint: (text: string) => string];

/** Rows as aligned lines. The columns in `right` hold numbers. */
export function formatTable(
  rows: readonly (readonly TableCell[])[],
  right: readonly number[] = [],
  indent = '  ',
): string[] {
  const textOf = (cell: TableCell) =>
    stripControlChars(typeof cell === 'string' ? cell : cell[0]).replace(/\s*\n\s*/g, ' ');
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, stringWidth(textOf(cell)))));
  return rows.map((row) => {
    const cells = row.flatMap((cell, column) => {
      if (!widths[column]) return [];
      const text = textOf(cell);
      const padding = ' '.repeat(widths[column] - stringWidth(text));
      const painted = typeof cell === 'string' || !text ? text : cell[1](text);
      return right.includes(column) ? padding + painted : painted + padding;
    });
    return `${indent}${cells.join('  ')}`.trimEnd();
  });
}

/** A table that is a command's whole answer, or `otherwise` when it has no rows. */
export const formatTableOrEmptyMessage = (rows: readonly (readonly TableCell[])[], otherwise: string): string =>
  formatTable(rows, [], '').join('\n') || otherwise;

export const formatFixLine = (paint: TerminalPainter, fix: string, indent = '  '): string =>
  `${indent}${paint.dim('fix:')} ${stripControlChars(fix)}`;

/** A heading and its lines, or nothing when there are none. */
export const formatSection = (paint: TerminalPainter, heading: string, lines: readonly string[]): string[] =>
  lines.length ? ['', paint.bold(stripControlChars(heading)), ...lines] : [];

export const indentLines = (text: string): string[] =>
  stripControlChars(text)
    .trimEnd()
    .split('\n')
    .map((line) => `  ${line}`.trimEnd());
