import { hasLines, plural, type ValueChange } from '@bindery/schema';
import { structuredPatch } from 'diff';
import { type TerminalPainter, stripControlChars } from './terminal';

const INDENT = '      ';
/** Of a text that only one side has. An edit is shown whole. */
const FIRST_LINES = 6;

function changedLines(a: string, b: string): string[] {
  const patch = structuredPatch('', '', `${a}\n`, `${b}\n`, '', '', { context: 1, timeout: 500 });
  const whole = (mark: string, text: string) => text.split('\n').map((line) => mark + line);
  return patch
    ? patch.hunks.flatMap(({ lines }, index) => (index ? [' …', ...lines] : lines))
    : [...whole('-', a), ...whole('+', b)];
}

function firstLines(mark: string, text: string): string[] {
  const lines = text.split('\n').map((line) => mark + line);
  const hidden = lines.length - FIRST_LINES;
  return hidden > 1 ? [...lines.slice(0, FIRST_LINES), ` … ${plural(hidden, 'more line')}, which --json has`] : lines;
}

/** An old and a new value, as lines below the row that they belong to. */
export function formatOldAndNewValue(value: ValueChange, paint: TerminalPainter): string[] {
  const { field, a, b } = value;
  const label = `${INDENT}${paint.dim(stripControlChars(`${field}:`))}`;
  if (a === null && b === null) return [`${label} text from a file, which needs the token`];
  if (!hasLines(value) && field !== 'content')
    return [`${label} ${stripControlChars(`${a ?? 'unset'} → ${b ?? 'unset'}`)}`];
  const [before, after] = [a?.trimEnd(), b?.trimEnd()];
  const lines =
    before === undefined || after === undefined
      ? firstLines(before === undefined ? '+' : '-', before ?? after ?? '')
      : changedLines(before === after ? (a ?? '') : before, before === after ? (b ?? '') : after);
  const colours: Record<string, TerminalPainter['dim']> = { '+': paint.green, '-': paint.red };
  return [
    label,
    ...lines.map((line) => {
      const text = stripControlChars(`${line[0]} ${line.slice(1)}`).trimEnd();
      return `${INDENT}  ${(colours[line[0] ?? ''] ?? paint.dim)(text)}`.trimEnd();
    }),
  ];
}
