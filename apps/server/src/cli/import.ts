import { type ImportResult, plural } from '@bindery/schema';
import { importExisting } from '../services/import';
import { type Cell, inert, section, table } from '../services/text/terminal';
import { here, paint, report, withApp } from './session';

function importText({ offers, problems, applied, project }: ImportResult): string {
  const fresh = offers.filter(({ status }) => status === 'new');
  const picked = offers.filter((offer) => offer.picked).length;
  const rows = fresh.map(({ picked: on, key, scope, source }): Cell[] => [
    on ? ['+', paint.green] : ['skip', paint.dim],
    key,
    scope,
    [source, paint.dim],
  ]);
  const lines = table(rows, [], '').flatMap((line, index) =>
    fresh[index]?.note ? [line, `    ${paint.yellow(inert(fresh[index].note))}`] : line,
  );
  const present = offers.length > fresh.length ? ` ${offers.length - fresh.length} already there.` : '';
  const next = offers.some(({ key }) => key.startsWith('resource:')) ? 'bindery bind staging ID' : 'bindery run coder';
  const outcome = !picked
    ? `Nothing new to import.${present}`
    : applied.dryRun
      ? `${plural(picked, 'reference')} to import.${present} Nothing is stored yet: add --yes, and narrow it with --only or --skip.`
      : `Imported ${plural(picked, 'reference')}${project ? `, in the project ${project}` : ''}.${present} No file of yours was changed. Next: ${next}`;
  return [
    ...lines,
    ...section(
      paint,
      'Not read',
      problems.map((problem) => `  ${inert(problem)}`),
    ),
    ...(lines.length + problems.length ? [''] : []),
    inert(outcome),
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
