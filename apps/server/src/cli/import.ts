import {
  describeEffect,
  effectsToShow,
  formatNumber,
  type ImportEffect,
  type ImportResult,
  plural,
  signed,
} from '@bindery/schema';
import type { App } from '../core/app';
import { stdoutPaint, placeRequestFromOptions, printResult } from '../core/commands/output';
import { importExistingSetUp } from '../core/import/import';
import { type TableCell, formatSection, stripControlChars, formatTable } from '../core/text/terminal';

function outcomeOf({ offers, applied, project }: ImportResult): string {
  const picked = offers.filter((offer) => offer.picked).length;
  const there = offers.filter(({ status }) => status === 'present').length;
  const present = there ? ` ${there} already there.` : '';
  if (!picked) return `Nothing new to import.${present}`;
  if (applied.dryRun)
    return `${plural(picked, 'reference')} to import.${present} Nothing is stored yet: add --yes, and narrow it with --only or --skip.`;
  const next = offers.some(({ key }) => key.startsWith('resource:')) ? 'bindery bind staging ID' : 'bindery run coder';
  return `Imported ${plural(picked, 'reference')}${project ? `, in the project ${project}` : ''}.${present} No file of yours was changed, and bindery undo takes it back. Next: ${next}`;
}

const NAMED_GAINS = 5;

function effectLines(effects: readonly ImportEffect[]): string[] {
  const rows = formatTable(
    effects.map((effect): TableCell[] => {
      const { name, tokensBefore: before, tokensAfter: after } = effect;
      const change = after === before ? '' : `(${signed(after - before)})`;
      return [
        name,
        formatNumber(before),
        '→',
        formatNumber(after),
        'tokens',
        [change, stdoutPaint.dim],
        describeEffect(effect),
      ];
    }),
    [1, 3],
  );
  return effects.flatMap(({ gains, diagnostics }, index) => {
    const largest = gains.toSorted((a, b) => b.tokens - a.tokens).slice(0, NAMED_GAINS);
    const names = largest.map(({ key, tokens }) => (tokens ? `${key} (${formatNumber(tokens)})` : key)).join(', ');
    const more = gains.length > NAMED_GAINS ? ` and ${gains.length - NAMED_GAINS} more` : '';
    const warnings = diagnostics
      .slice(0, NAMED_GAINS)
      .map(({ message }) => `    ${stdoutPaint.yellow(stripControlChars(message))}`);
    if (diagnostics.length > NAMED_GAINS)
      warnings.push(`    ${stdoutPaint.yellow(`and ${plural(diagnostics.length - NAMED_GAINS, 'more warning')}`)}`);
    return [
      rows[index] ?? '',
      ...(names ? [`    ${stdoutPaint.dim(stripControlChars(names + more))}`] : []),
      ...warnings,
    ];
  });
}

function importText(result: ImportResult): string {
  const { offers, problems } = result;
  const fresh = offers.filter(({ status }) => status === 'new');

  const rows = fresh.map(({ picked: on, key, scope, source }): TableCell[] => [
    on ? ['+', stdoutPaint.green] : ['skip', stdoutPaint.dim],
    key,
    scope,
    [source, stdoutPaint.dim],
  ]);
  const lines = formatTable(rows, [], '').flatMap((line, index) =>
    fresh[index]?.note ? [line, `    ${stdoutPaint.yellow(stripControlChars(fresh[index].note))}`] : line,
  );
  return [
    ...lines,
    ...formatSection(
      stdoutPaint,
      'Not read',
      problems.map((problem) => `  ${stripControlChars(problem)}`),
    ),
    ...formatSection(
      stdoutPaint,
      'What changes in this folder',
      fresh.some(({ picked }) => picked) ? effectLines(effectsToShow(result.effect)) : [],
    ),
    ...(lines.length + problems.length ? [''] : []),
    stripControlChars(outcomeOf(result)),
  ].join('\n');
}

export function importSetUpCommand(
  app: App,
  options: {
    yes?: boolean;
    all?: boolean;
    gapsOnly?: boolean;
    only?: string[];
    skip?: string[];
    adopt?: string[] | true;
    project?: string;
    json?: boolean;
  },
): void {
  const { only: pick, skip, adopt, all, gapsOnly, yes } = options;
  printResult(
    options,
    importExistingSetUp(app, {
      ...placeRequestFromOptions(app, options),
      pick,
      skip,
      all,
      gapsOnly,
      adopt: adopt === true ? ['all'] : adopt,
      dryRun: !yes,
    }),
    importText,
  );
}
