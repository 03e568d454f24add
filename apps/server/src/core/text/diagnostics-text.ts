import type { Diagnostic } from '@bindery/schema';
import { fixLine, type Paint, stripControlChars } from './terminal';

export function diagnosticLines(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const colours = { error: paint.red, warning: paint.yellow, info: paint.blue };
  return diagnostics.flatMap(({ severity, code, message, fix }) => [
    `  ${colours[severity](severity)} ${paint.dim(code)}  ${stripControlChars(message)}`,
    fixLine(paint, fix, '    '),
  ]);
}
