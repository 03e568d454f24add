import { plural } from '@bindery/engine';
import type { Diagnostic } from '@bindery/schema';
import { inert, type Paint } from './terminal';

export function diagnosticLines(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const colours = { error: paint.red, warning: paint.yellow, info: paint.blue };
  return diagnostics.flatMap(({ severity, code, message, fix }) => [
    `  ${colours[severity](severity)} ${paint.dim(code)}  ${inert(message)}`,
    `    ${paint.dim('fix:')} ${inert(fix)}`,
  ]);
}

export function problemCount(diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).map(
    (level) => [diagnostics.filter(({ severity }) => severity === level).length, level] as const,
  );
  return counts.flatMap(([count, level]) => (count ? plural(count, level) : [])).join(' and ') || 'no problems';
}
