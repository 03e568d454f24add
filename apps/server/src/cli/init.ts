import { withTilde } from '@bindery/engine';
import type { CatalogContext } from '../core/app';
import { paint, placeFrom, type PlaceOptions, printResult } from '../core/commands/output';
import { initProjectFile } from '../core/sharing/init';
import { indented, section } from '../core/text/terminal';

export function initCommand(app: CatalogContext, options: PlaceOptions & { yes?: boolean }): void {
  printResult(options, initProjectFile(app, placeFrom(app, options), !options.yes), ({ dryRun, path, text, leftOut }) =>
    [
      ...section(
        paint,
        `${dryRun ? 'This would write' : 'Wrote'} ${withTilde(path, app.machine.home)}:`,
        indented(text),
      ),
      ...section(paint, 'Left out', leftOut.flatMap(indented)),
      '',
      dryRun
        ? 'Nothing was written. To write it: bindery init --yes'
        : 'Commit it to share it. "bindery undo" removes it.',
    ]
      .join('\n')
      .trimStart(),
  );
}
