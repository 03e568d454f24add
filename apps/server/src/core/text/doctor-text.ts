import { type FreshnessRow, plural } from '@bindery/schema';
import type { DoctorReport } from '../checks/doctor';
import type { DoctorCheck } from '../checks/doctor-check';
import { formatWrappedDiagnostics } from './diagnostics-text';
import { wrapText } from './screen';
import {
  type TableCell,
  formatFixLine,
  type TerminalPainter,
  COLOURLESS_PAINTER,
  formatSection,
  formatTable,
} from './terminal';

/** A harness that is not here, and that no Profile needs. */
const isAbsent = ({ state, message }: DoctorCheck) => state === 'note' && message === 'not installed';
const isFailing = ({ state }: FreshnessRow) => state !== 'fresh' && state !== 'unchecked';

function verdictOf({ healthy, store, harnesses, freshness, diagnostics }: DoctorReport): string {
  if (!healthy) return 'Something needs attention.';
  if (harnesses.every(isAbsent)) return 'No harness is installed, so nothing can be launched yet.';
  const warnings =
    [...store, ...harnesses].filter(({ state }) => state === 'unknown').length +
    freshness.filter(isFailing).length +
    diagnostics.filter(({ severity }) => severity === 'warning').length;
  return warnings ? `${plural(warnings, 'warning')} to look at, and no errors.` : 'Nothing in use is broken.';
}

export function formatDoctorReport(examined: DoctorReport, paint: TerminalPainter = COLOURLESS_PAINTER): string {
  const { store, harnesses, sessions, freshness, diagnostics } = examined;
  const withFixes = (rows: readonly { cells: TableCell[]; fix?: string }[]) =>
    formatTable(rows.map(({ cells }) => cells)).flatMap((line, index) => {
      const fix = rows[index]?.fix;
      return fix ? [line, ...wrapText(formatFixLine(paint, fix, ''), { indent: '    ' })] : line;
    });
  const colours = { ok: paint.green, note: paint.blue, unknown: paint.yellow, broken: paint.red };
  const checkups = (all: readonly DoctorCheck[]) =>
    withFixes(
      all.map(({ state, subject, message, fix }) => ({ cells: [[state, colours[state]], subject, message], fix })),
    );
  const count = (wanted: FreshnessRow['state']) => freshness.filter(({ state }) => state === wanted).length;
  const failing = freshness.filter(isFailing).map(({ state, item, evidence, projects, fix }) => ({
    cells: [
      [state, state === 'missing' ? paint.red : paint.yellow],
      item,
      evidence,
      [projects.join(', ') || 'unused', paint.dim],
    ] satisfies TableCell[],
    fix,
  }));
  const rest = `  ${plural(count('fresh'), 'check')} passed, ${count('unchecked')} unchecked. No server was contacted.`;
  const absent = harnesses.filter(isAbsent).map(({ subject }) => subject);
  return [
    paint.bold(verdictOf(examined)),
    ...formatSection(paint, 'Store', checkups(store)),
    ...formatSection(paint, 'Harnesses', [
      ...checkups(harnesses.filter((harness) => !isAbsent(harness))),
      ...(absent.length ? [paint.dim(`  Not installed: ${absent.join(', ')}.`)] : []),
    ]),
    ...formatSection(paint, 'Your own sessions', checkups(sessions)),
    ...formatSection(paint, 'Freshness', [...withFixes(failing), paint.dim(rest)]),
    ...formatSection(paint, 'This folder', formatWrappedDiagnostics(diagnostics, paint)),
  ].join('\n');
}
