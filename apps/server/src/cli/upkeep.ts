import { Duration, plural } from '@bindery/schema';
import { resolve } from 'node:path';
import type { App } from '../core/app';
import { printResult, validateCommandOptions } from '../core/commands/output';
import { formatLocalTime } from '../core/text/launch-text';
import { stripControlChars } from '../core/text/terminal';
import { backUpStore, pruneRecords } from '../core/upkeep';

export const backUpStoreCommand = (
  app: Pick<App, 'db' | 'host' | 'machine' | 'stateDir'>,
  file: string | undefined,
  options: { json?: boolean },
): void =>
  printResult(
    options,
    backUpStore(app, file ? resolve(app.machine.cwd, file) + (file.endsWith('/') ? '/' : '') : undefined),
    ({ path }) => stripControlChars(`The store is copied to ${path}.`),
  );

export const pruneRecordsCommand = (
  app: Pick<App, 'db' | 'events' | 'machine'>,
  options: { olderThan: string; yes?: boolean; json?: boolean },
): void =>
  printResult(
    options,
    pruneRecords(app, validateCommandOptions(Duration, options.olderThan), !options.yes),
    ({ before, launches, changes, sessions, dryRun }) => {
      const history = changes ? ` and the history of ${plural(changes, 'change')}` : '';
      const counts = sessions ? ` and the counts of ${plural(sessions, 'session')}` : '';
      const records = `${plural(launches, 'launch record')}${counts}${history} from before ${formatLocalTime(before)}`;
      return dryRun ? `This would delete ${records}. Add --yes.` : `Deleted ${records}.`;
    },
  );
