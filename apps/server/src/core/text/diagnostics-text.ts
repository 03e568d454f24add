import type { Diagnostic } from '@bindery/schema';
import { formatFixLine, type TerminalPainter, stripControlChars } from './terminal';

export function formatDiagnosticLines(diagnostics: readonly Diagnostic[], paint: TerminalPainter): string[] {
  const colours = { error: paint.red, warning: paint.yellow, info: paint.blue };
  return diagnostics.flatMap(({ severity, code, message, fix }) => [
    `  ${colours[severity](severity)} ${paint.dim(code)}  ${stripControlChars(message)}`,
    formatFixLine(paint, fix, '    '),
  ]);
}
