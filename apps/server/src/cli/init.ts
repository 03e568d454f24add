import { withTilde } from '@bindery/engine';
import type { AppWithCatalog } from '../core/app';
import { stdoutPaint, placeRequestFromOptions, type ProjectOption, printResult } from '../core/commands/output';
import { initProjectFile } from '../core/sharing/init';
import { indentLines, formatSection } from '../core/text/terminal';

export function initProjectFileCommand(app: AppWithCatalog, options: ProjectOption & { yes?: boolean }): void {
  printResult(
    options,
    initProjectFile(app, placeRequestFromOptions(app, options), !options.yes),
    ({ dryRun, path, text, leftOut }) =>
      [
        ...formatSection(
          stdoutPaint,
          `${dryRun ? 'This would write' : 'Wrote'} ${withTilde(path, app.machine.home)}:`,
          indentLines(text),
        ),
        ...formatSection(stdoutPaint, 'Left out', leftOut.flatMap(indentLines)),
        '',
        dryRun
          ? 'Nothing was written. To write it: bindery init --yes'
          : 'Commit it to share it. "bindery undo" removes it.',
      ]
        .join('\n')
        .trimStart(),
  );
}
