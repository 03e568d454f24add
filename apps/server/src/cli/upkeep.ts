import { Duration, plural } from '@bindery/schema';
import { resolve } from 'node:path';
import { report, validateOptions, withApp } from '../core/commands/output';
import { localTime } from '../core/text/launch-text';
import { stripControlChars } from '../core/text/terminal';
import { backUpStore, pruneRecords } from '../core/upkeep';

export const backup = (file: string | undefined, options: { json?: boolean }): Promise<void> =>
  withApp((app) =>
    report(
      options,
      backUpStore(app, file ? resolve(app.machine.cwd, file) + (file.endsWith('/') ? '/' : '') : undefined),
      ({ path }) => stripControlChars(`The store is copied to ${path}.`),
    ),
  );

export const prune = (options: { olderThan: string; yes?: boolean; json?: boolean }): Promise<void> =>
  withApp((app) =>
    report(
      options,
      pruneRecords(app, validateOptions(Duration, options.olderThan), !options.yes),
      ({ before, launches, changes, dryRun }) => {
        const history = changes ? ` and the history of ${plural(changes, 'change')}` : '';
        const records = `${plural(launches, 'launch record')}${history} from before ${localTime(before)}`;
        return dryRun ? `This would delete ${records}. Add --yes.` : `Deleted ${records}.`;
      },
    ),
  );
