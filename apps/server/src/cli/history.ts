import type { App } from '../core/app';
import { listChanges, readChangeDetail } from '../core/catalog/history/list';
import { undoChange } from '../core/catalog/history/undo';
import { paint, printResult } from '../core/commands/output';
import { formatChangeList, formatChange, formatUndoResult } from '../core/text/history-text';

export function historyCommand(
  app: Pick<App, 'db'>,
  id: string | undefined,
  { json, ...request }: { key?: string; limit: number; cursor?: string; json?: boolean },
): void {
  if (id === undefined)
    printResult({ json }, listChanges(app, request), (page) => formatChangeList(page, request, paint));
  else printResult({ json }, readChangeDetail(app, id, request, true), (change) => formatChange(change, paint));
}

export const undoCommand = async (
  app: App,
  id: string | undefined,
  options: { dryRun?: boolean; json?: boolean },
): Promise<void> =>
  printResult(options, await undoChange(app, id, options), (result) => formatUndoResult(result, paint));
