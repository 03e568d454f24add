import { type ImportResult, plural } from '@bindery/schema';
import { importExisting } from '../services/import/import';
import { type Cell, inert, section, table } from '../services/text/terminal';
import { here, paint, report, withApp } from './session';

function outcomeOf({ offers, applied, project }: ImportResult): string {
  const picked = offers.filter((offer) => offer.picked).length;
  const there = offers.filter(({ status }) => status === 'present').length;
  const present = there ? ` ${there} already there.` : '';
  if (!picked) return `Nothing new to import.${present}`;
  if (applied.dryRun)
    return `${plural(picked, 'reference')} to import.${present} Nothing is stored yet: add --yes, and narrow it with --only or --skip.`;
  const next = offers.some(({ key }) => key.startsWith('resource:')) ? 'bindery bind staging ID' : 'bindery run coder';
  return `Imported ${plural(picked, 'reference')}${project ? `, in the project ${project}` : ''}.${present} No file of yours was changed. Next: ${next}`;
}

function importText(result: ImportResult): string {
  const { offers, problems } = result;
  const fresh = offers.filter(({ status }) => status === 'new');

  const rows = fresh.map(({ picked: on, key, scope, source }): Cell[] => [
    on ? ['+', paint.green] : ['skip', paint.dim],
    key,
    scope,
    [source, paint.dim],
  ]);
  const lines = table(rows, [], '').flatMap((line, index) =>
    fresh[index]?.note ? [line, `    ${paint.yellow(inert(fresh[index].note))}`] : line,
  );
  return [
    ...lines,
    ...section(
      paint,
      'Not read',
      problems.map((problem) => `  ${inert(problem)}`),
    ),
    ...(lines.length + problems.length ? [''] : []),
    inert(outcomeOf(result)),
  ].join('\n');
}

export const importAll = (options: {
  yes?: boolean;
  only?: string[];
  skip?: string[];
  adopt?: string[] | true;
  project?: string;
  json?: boolean;
}): Promise<void> =>
  withApp(async (app) => {
    const { only: pick, skip, adopt, yes } = options;
    report(
      options,
      await importExisting(app, {
        ...here(app, options),
        pick,
        skip,
        adopt: adopt === true ? ['all'] : adopt,
        dryRun: !yes,
      }),
      importText,
    );
  });
