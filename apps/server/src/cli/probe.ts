import type { Probe, ProbeCheck } from '@bindery/schema';
import { probe as runProbe } from '../services/probe';
import { shortPath, type Whereabouts } from '../services/text/native-text';
import { type Cell, section, table } from '../services/text/terminal';
import { here, paint, report, withApp } from './session';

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
    { differs: `predicted ${words(predicted)}, but ${words(observed)}`, agrees: words(observed), unchecked: '' }[
      verdict
    ],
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
