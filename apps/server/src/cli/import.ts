import {
  countKinds,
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
import { type HomeAndProjectRoot, shortenPathsInText } from '../core/text/native-text';
import { wrapText } from '../core/text/screen';
import { type TableCell, formatSection, stripControlChars, formatTable } from '../core/text/terminal';
import { compileView } from '../core/view/compile';
import { MAY_GUESS_PROJECT, resolveProject } from '../core/view/place';
import type { ProjectOrFolderRequest } from '../core/view/request';

/** Counts by kind and gives no total, which would differ from the history's: a fact is no entry, and the project is one. */
function outcomeLines({ offers, applied, project }: ImportResult, nextCommand: () => string): string[] {
  const picked = offers.filter((offer) => offer.picked);
  const there = offers.filter(({ status }) => status === 'present').length;
  const present = there ? ` ${there} already there.` : '';
  if (!picked.length) return [`Nothing new to import.${present}`];
  const added = countKinds(picked.filter(({ key }) => !applied.updated.includes(key)));
  const changed = countKinds(picked.filter(({ key }) => applied.updated.includes(key)));
  const sentences = (adds: string, changes: string) =>
    [added && `${adds} ${added}.`, changed && `${changes} ${changed}.`].filter(Boolean).join(' ') + present;
  if (applied.dryRun)
    return [
      sentences('This would import', 'This would change'),
      'Nothing is stored yet: add --yes, and narrow it with --only or --skip.',
    ];
  return [
    sentences(project ? `Imported into the project ${project}:` : 'Imported', 'Changed'),
    'No file of yours was changed, and bindery undo takes it back.',
    `Next: ${nextCommand()}`,
  ];
}

function nextCommandAfter(app: App, place: ProjectOrFolderRequest, { offers, effect }: ImportResult): string {
  const hasHosts = offers.some(
    ({ key, picked, status }) => key.startsWith('resource:') && (picked || status !== 'new'),
  );
  // Without an effect, no View compiles here.
  const isBound = () =>
    effect.length > 0 && compileView(app, place, MAY_GUESS_PROJECT).view.items.some(({ kind }) => kind === 'binding');
  return hasHosts && !isBound() ? 'bindery bind staging ID' : 'bindery run coder';
}

const INDENT = '    ';
const wrapRemark = (text: string, paint: (line: string) => string) =>
  wrapText(stripControlChars(text), { indent: INDENT }).map(paint);

const NAMED_GAINS = 5;

function nameLargest(items: ImportEffect['gains']): string {
  const largest = items.toSorted((a, b) => b.tokens - a.tokens).slice(0, NAMED_GAINS);
  const names = largest.map(({ key, tokens }) => (tokens ? `${key} (${formatNumber(tokens)})` : key)).join(', ');
  return names + (items.length > NAMED_GAINS ? ` and ${items.length - NAMED_GAINS} more` : '');
}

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
    const { gains, loses, diagnostics } = effect;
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
      ...(gains.length ? wrapRemark(nameLargest(gains), stdoutPaint.dim) : []),
      ...(loses.length ? wrapRemark(`without ${nameLargest(loses)}`, stdoutPaint.dim) : []),
      ...warnings,
    ];
  });
}

function importText(result: ImportResult, where: HomeAndProjectRoot, nextCommand: () => string): string {
  const { offers, problems, applied } = result;
  const signOf = (key: string): TableCell =>
    applied.updated.includes(key) ? ['~', stdoutPaint.yellow] : ['+', stdoutPaint.green];
  const fresh = offers.filter(({ status }) => status === 'new');

  const rows = fresh.map(({ picked: on, key, scope, source }): TableCell[] => [
    on ? signOf(key) : ['skip', stdoutPaint.dim],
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
    ...outcomeLines(result, nextCommand).flatMap((line) => wrapText(stripControlChars(line))),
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
      importText(result, { home: app.machine.home, root: resolveProject(app, place, MAY_GUESS_PROJECT).root }, () =>
        nextCommandAfter(app, place, result),
      ),
  );
}
