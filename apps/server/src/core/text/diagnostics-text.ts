import type { Diagnostic } from '@bindery/schema';
import { wrapText } from './screen';
import { formatFixLine, type TerminalPainter, stripControlChars } from './terminal';

const HANGING = '    ';

export function formatSeverityAndCode({ severity, code }: Diagnostic, paint: TerminalPainter): string {
  const colours = { error: paint.red, warning: paint.yellow, info: paint.blue };
  return `${colours[severity](severity)} ${paint.dim(code)}`;
}

const formatMessage = (found: Diagnostic, paint: TerminalPainter) =>
  `${formatSeverityAndCode(found, paint)}  ${stripControlChars(found.message)}`;

/** For stderr, where a log or a script wants each message on one line. */
export const formatDiagnosticLines = (diagnostics: readonly Diagnostic[], paint: TerminalPainter): string[] =>
  diagnostics.flatMap((found) => [`  ${formatMessage(found, paint)}`, formatFixLine(paint, found.fix, HANGING)]);

/** For a command's answer. With `brief`, a very long message or fix is cut. */
export const formatWrappedDiagnostics = (
  diagnostics: readonly Diagnostic[],
  paint: TerminalPainter,
  { brief = false } = {},
): string[] =>
  diagnostics.flatMap((found) => [
    ...wrapText(formatMessage(found, paint), { indent: '  ', hanging: HANGING, most: brief ? 3 : Infinity }),
    ...wrapText(formatFixLine(paint, found.fix, ''), { indent: HANGING, most: brief ? 2 : Infinity }),
  ]);
