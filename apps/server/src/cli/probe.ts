import { describeBalance, formatNumber, type Probe, type ProbeCheck, type RequestBalance } from '@bindery/schema';
import type { App } from '../core/app';
import { probeHarness as runProbe } from '../core/checks/probe/probe';
import { stdoutPaint, placeRequestFromOptions, printResult } from '../core/commands/output';
import { type HomeAndProjectRoot, shortenPath } from '../core/text/native-text';
import { type TableCell, formatFixLine, indentLines, formatSection, formatTable } from '../core/text/terminal';

const sideEffectsText = ({ harness, sideEffects }: Probe) =>
  [
    `A probe runs your ${harness} against a sink on loopback, and spends no tokens. What still happens:`,
    ...sideEffects.map((effect) => `  - ${effect}`),
  ].join('\n');

const SHOWN_PARTS = 12;
const SHOWN_CHECKS = 15;

function balanceText(request: RequestBalance, where: HomeAndProjectRoot): string[] {
  const rest = request.parts.slice(SHOWN_PARTS);
  const others = { source: `${rest.length} smaller parts`, tokens: rest.reduce((sum, { tokens }) => sum + tokens, 0) };
  const rows = [...request.parts.slice(0, SHOWN_PARTS), ...(rest.length ? [others] : [])].map(({ source, tokens }) => [
    formatNumber(tokens),
    source.replace(/\/[^)]*/, (path) => shortenPath(path, where)),
  ]);
  return [
    describeBalance(request),
    ...formatSection(stdoutPaint, 'The request, by source', formatTable(rows, [0])),
    ...formatSection(stdoutPaint, 'Unexplained', formatTable(request.unexplained.map((line) => [line]))),
  ];
}

function probeText(
  { harness, harnessVersion, items, native, request, notices = [] }: Probe,
  where: HomeAndProjectRoot,
): string {
  const colours = { agrees: stdoutPaint.green, differs: stdoutPaint.red, unchecked: stdoutPaint.dim };
  const words = (state: string) => state.replace('-', ' ');
  const row = ({ verdict, subject, predicted, observed, note }: ProbeCheck): TableCell[] => [
    [verdict, colours[verdict]],
    shortenPath(subject, where),
    { differs: `predicted ${words(predicted)}, but ${words(observed)}`, agrees: words(observed), unchecked: '' }[
      verdict
    ],
    [note ?? '', stdoutPaint.dim],
  ];
  const rowsOf = (checks: readonly ProbeCheck[]) => {
    if (checks.length <= SHOWN_CHECKS) return formatTable(checks.map(row));
    const differing = checks.filter(({ verdict }) => verdict === 'differs');
    const others = checks.filter(({ verdict }) => verdict !== 'differs');
    const shown = [...differing, ...others.slice(0, Math.max(0, SHOWN_CHECKS - differing.length))];
    const hidden = checks.length - shown.length;
    return [
      ...formatTable(shown.map(row)),
      ...(hidden ? [stdoutPaint.dim(`  ${hidden} more, of which none differs. --json has them all.`)] : []),
    ];
  };
  const count = (wanted: ProbeCheck['verdict']) =>
    [...items, ...native].filter(({ verdict }) => verdict === wanted).length;
  const verdict = `${harness} ${harnessVersion ?? ''} and explain: ${count('agrees')} agree, ${count('differs')} differ, ${count('unchecked')} unchecked.`;
  return [
    stdoutPaint.bold(verdict),
    ...(request ? balanceText(request, where) : []),
    ...formatSection(
      stdoutPaint,
      'Problems',
      notices.flatMap(({ message, fix }) => [...indentLines(message), formatFixLine(stdoutPaint, fix, '    ')]),
    ),
    ...formatSection(stdoutPaint, 'From Bindery', rowsOf(items)),
    ...formatSection(stdoutPaint, 'Loaded by the harness itself', rowsOf(native)),
  ].join('\n');
}

export async function probeHarnessCommand(
  app: App,
  profile: string | undefined,
  options: { harness?: string; project?: string; full?: boolean; dryRun?: boolean; json?: boolean },
): Promise<void> {
  const request = { profile, harness: options.harness, full: options.full, ...placeRequestFromOptions(app, options) };
  const preview = await runProbe(app, { ...request, dryRun: true });
  if (options.dryRun) return printResult(options, preview, sideEffectsText);
  console.error(`${sideEffectsText(preview)}\n`);
  const result = await runProbe(app, request);
  printResult(options, result, () => probeText(result, { home: app.machine.home, root: app.machine.cwd }));
  if (!result.agrees) process.exitCode = 1;
}
