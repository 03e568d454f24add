import { type FreshnessRow, plural, type Probe, type ProbeCheck } from '@bindery/schema';
import { type Checkup, type DoctorReport, examine } from '../services/doctor';
import { verifyResource } from '../services/freshness';
import { probe as runProbe } from '../services/probe';
import { diagnosticLines } from '../services/text/diagnostics-text';
import { shortPath, type Whereabouts } from '../services/text/native-text';
import { type Cell, inert, section, table } from '../services/text/terminal';
import { measureTool } from '../services/tools';
import { here, paint, report, withApp } from './session';

/** A table in which each row may be followed by its fix. */
const withFixes = (rows: readonly { cells: Cell[]; fix?: string }[]): string[] =>
  table(rows.map(({ cells }) => cells)).flatMap((line, index) => {
    const fix = rows[index]?.fix;
    return fix ? [line, `    ${paint.dim('fix:')} ${inert(fix)}`] : line;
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

const sideEffectsText = ({ harness, sideEffects }: Probe) =>
  [
    `A probe runs your ${harness} against a sink on loopback, and spends no tokens. What still happens:`,
    ...sideEffects.map((effect) => `  - ${effect}`),
  ].join('\n');

function probeText({ harness, harnessVersion, items, native }: Probe, where: Whereabouts): string {
  const colours = { agrees: paint.green, differs: paint.red, unchecked: paint.dim };
  const words = (state: string) => state.replace('-', ' ');
  const row = ({ verdict, subject, predicted, observed, note }: ProbeCheck): Cell[] => [
    [verdict, colours[verdict]],
    shortPath(subject, where),
    verdict === 'differs'
      ? `predicted ${words(predicted)}, but ${words(observed)}`
      : verdict === 'agrees'
        ? words(observed)
        : '',
    [note ?? '', paint.dim],
  ];
  const count = (wanted: ProbeCheck['verdict']) =>
    [...items, ...native].filter(({ verdict }) => verdict === wanted).length;
  const verdict = `${harness} ${harnessVersion ?? ''} and explain: ${count('agrees')} agree, ${count('differs')} differ, ${count('unchecked')} unchecked.`;
  return [
    paint.bold(verdict),
    ...section(paint, 'From Bindery', table(items.map(row))),
    ...section(paint, 'Loaded by the harness itself', table(native.map(row))),
  ].join('\n');
}

export const probe = (
  profile: string | undefined,
  options: { harness?: string; project?: string; dryRun?: boolean; json?: boolean },
): Promise<void> =>
  withApp(async (app) => {
    const request = { profile, harness: options.harness, ...here(app, options) };
    const preview = await runProbe(app, { ...request, dryRun: true });
    if (options.dryRun) return report(options, preview, sideEffectsText);
    console.error(`${sideEffectsText(preview)}\n`);
    const result = await runProbe(app, request);
    report(options, result, () => probeText(result, { home: app.machine.home, root: app.machine.cwd }));
    if (!result.agrees) process.exitCode = 1;
  });

export const measure = (id: string, options: { project?: string; json?: boolean }): Promise<void> =>
  withApp(async (app) =>
    report(options, await measureTool(app, id.replace(/^tool:/, ''), here(app, options)), ({ tools, tokens }) =>
      [
        paint.bold(`${plural(tools.length, 'tool')}, about ${plural(tokens, 'token')}.`),
        ...table(
          tools.map((tool) => [tool.name, String(tool.tokens)]),
          [1],
        ),
      ].join('\n'),
    ),
  );
