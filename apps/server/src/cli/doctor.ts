import { type FreshnessRow, plural } from '@bindery/schema';
import { type Checkup, type DoctorReport, examine } from '../services/doctor';
import { verifyResource } from '../services/freshness';
import { diagnosticLines } from '../services/text/diagnostics-text';
import { type Cell, fixLine, inert, section, table } from '../services/text/terminal';
import { paint, report, withApp } from './session';

/** A table in which each row may be followed by its fix. */
const withFixes = (rows: readonly { cells: Cell[]; fix?: string }[]): string[] =>
  table(rows.map(({ cells }) => cells)).flatMap((line, index) => {
    const fix = rows[index]?.fix;
    return fix ? [line, fixLine(paint, fix, '    ')] : line;
  });

function doctorText({ healthy, store, harnesses, freshness, diagnostics }: DoctorReport): string {
  const colours = { ok: paint.green, note: paint.blue, unknown: paint.yellow, broken: paint.red };
  const checkups = (all: readonly Checkup[]) =>
    withFixes(
      all.map(({ state, subject, message, fix }) => ({ cells: [[state, colours[state]], subject, message], fix })),
    );
  const count = (wanted: FreshnessRow['state']) => freshness.filter(({ state }) => state === wanted).length;
  const failing = freshness
    .filter(({ state }) => state !== 'fresh' && state !== 'unchecked')
    .map(({ state, item, evidence, projects, fix }) => ({
      cells: [
        [state, state === 'missing' ? paint.red : paint.yellow],
        item,
        evidence,
        [projects.join(', ') || 'unused', paint.dim],
      ] satisfies Cell[],
      fix,
    }));
  const rest = `  ${plural(count('fresh'), 'check')} passed, ${count('unchecked')} unchecked. No server was contacted.`;
  return [
    paint.bold(healthy ? 'Nothing in use is broken.' : 'Something needs attention.'),
    ...section(paint, 'Store', checkups(store)),
    ...section(paint, 'Harnesses', checkups(harnesses)),
    ...section(paint, 'Freshness', [...withFixes(failing), paint.dim(rest)]),
    ...section(paint, 'This folder', diagnosticLines(diagnostics, paint)),
  ].join('\n');
}

export const doctor = (options: { json?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const examined = await examine(app);
    report(options, examined, doctorText);
    if (!examined.healthy) process.exitCode = 1;
  });

export const verify = (id: string, options: { json?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const resource = await verifyResource(app, id.replace(/^resource:/, ''), { cwd: app.machine.cwd });
    report(options, resource, () => inert(`${resource.id} is marked as verified on ${resource.lastVerified}.`));
  });
