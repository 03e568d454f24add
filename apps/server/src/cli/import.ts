import {
  describeEffect,
  describeImportedEntryCount,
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
import { type HomeAndProjectRoot, shortenPathsInText } from '../core/text/native-text';
import { wrapText } from '../core/text/screen';
import { type TableCell, formatSection, stripControlChars, formatTable } from '../core/text/terminal';
import { MAY_GUESS_PROJECT, resolveProject } from '../core/view/place';

function outcomeLines(result: ImportResult): string[] {
  const { offers, applied, project } = result;
  const picked = offers.filter((offer) => offer.picked).length;
  const there = offers.filter(({ status }) => status === 'present').length;
  const present = there ? ` ${there} already there.` : '';
  if (!picked) return [`Nothing new to import.${present}`];
  if (applied.dryRun)
    return [
      `${plural(picked, 'reference')} to import.${present}`,
      'Nothing is stored yet: add --yes, and narrow it with --only or --skip.',
    ];
  const next = offers.some(({ key }) => key.startsWith('resource:')) ? 'bindery bind staging ID' : 'bindery run coder';
  return [
    `Imported ${plural(picked, 'reference')}${project ? `, in the project ${project}` : ''}.${present}`,
    describeImportedEntryCount(result),
    'No file of yours was changed, and bindery undo takes it back.',
    `Next: ${next}`,
  ].filter(Boolean);
}

const INDENT = '    ';
const wrapRemark = (text: string, paint: (line: string) => string) =>
  wrapText(stripControlChars(text), { indent: INDENT }).map(paint);

const NAMED_GAINS = 5;

function effectLines(effects: readonly ImportEffect[]): string[] {
  const rows = formatTable(
    effects.map((effect): TableCell[] => {
      const { name, tokensBefore: before, tokensAfter: after } = effect;
      const change = after === before ? '' : `(${signed(after - before)})`;
      return [name, formatNumber(before), '→', formatNumber(after), 'tokens', [change, stdoutPaint.dim]];
    }),
    [1, 3],
  );
  return effects.flatMap((effect, index) => {
    const { gains, diagnostics } = effect;
    const largest = gains.toSorted((a, b) => b.tokens - a.tokens).slice(0, NAMED_GAINS);
    const names = largest.map(({ key, tokens }) => (tokens ? `${key} (${formatNumber(tokens)})` : key)).join(', ');
    const more = gains.length > NAMED_GAINS ? ` and ${gains.length - NAMED_GAINS} more` : '';
    const warnings = diagnostics
      .slice(0, NAMED_GAINS)
      .flatMap(({ message }) => wrapRemark(message, stdoutPaint.yellow));
    if (diagnostics.length > NAMED_GAINS)
      warnings.push(
        ...wrapRemark(`and ${plural(diagnostics.length - NAMED_GAINS, 'more warning')}`, stdoutPaint.yellow),
      );
    return [
      rows[index] ?? '',
      ...wrapText(describeEffect(effect), { indent: INDENT }),
      ...(names ? wrapRemark(names + more, stdoutPaint.dim) : []),
      ...warnings,
    ];
  });
}

function importText(result: ImportResult, where: HomeAndProjectRoot): string {
  const { offers, problems } = result;
  const fresh = offers.filter(({ status }) => status === 'new');

  const rows = fresh.map(({ picked: on, key, scope, source }): TableCell[] => [
    on ? ['+', stdoutPaint.green] : ['skip', stdoutPaint.dim],
    key,
    scope,
    [shortenPathsInText(source, where), stdoutPaint.dim],
  ]);
  const lines = formatTable(rows, [], '').flatMap((line, index) =>
    fresh[index]?.note ? [line, ...wrapRemark(fresh[index].note, stdoutPaint.yellow)] : line,
  );
  return [
    ...lines,
    ...formatSection(
      stdoutPaint,
      'Not read',
      problems.flatMap((problem) => wrapText(stripControlChars(problem), { indent: '  ', hanging: INDENT })),
    ),
    ...formatSection(
      stdoutPaint,
      'What changes in this folder',
      fresh.some(({ picked }) => picked) ? effectLines(effectsToShow(result.effect)) : [],
    ),
    ...(lines.length + problems.length ? [''] : []),
    ...outcomeLines(result).flatMap((line) => wrapText(stripControlChars(line))),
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
  const place = placeRequestFromOptions(app, options);
  printResult(
    options,
    importExistingSetUp(app, {
      ...place,
      pick,
      skip,
      all,
      gapsOnly,
      adopt: adopt === true ? ['all'] : adopt,
      dryRun: !yes,
    }),
    (result) =>
      importText(result, { home: app.machine.home, root: resolveProject(app, place, MAY_GUESS_PROJECT).root }),
  );
}
