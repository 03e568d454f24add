import type { App } from '../core/app';
import { listCatalogChanges, readChangeDetail } from '../core/catalog/history/list';
import { undoChange } from '../core/catalog/history/undo';
import { stdoutPaint, printResult } from '../core/commands/output';
import { formatChangeList, formatChange, formatUndoResult } from '../core/text/history-text';

export function showHistoryCommand(
  app: Pick<App, 'db'>,
  id: string | undefined,
  { json, ...request }: { key?: string; limit: number; cursor?: string; json?: boolean },
): void {
  if (id === undefined)
    printResult({ json }, listCatalogChanges(app, request), (page) => formatChangeList(page, request, stdoutPaint));
  else printResult({ json }, readChangeDetail(app, id, request, true), (change) => formatChange(change, stdoutPaint));
}

export const undoChangeCommand = async (
  app: App,
  id: string | undefined,
  options: { dryRun?: boolean; json?: boolean },
): Promise<void> =>
  printResult(options, await undoChange(app, id, options), (result) => formatUndoResult(result, stdoutPaint));
