import type { App } from '../core/app';
import { listChanges, showChange } from '../core/catalog/history/list';
import { undoChange } from '../core/catalog/history/undo';
import { paint, printResult } from '../core/commands/output';
import { changesText, changeText, undoText } from '../core/text/history-text';

export function history(
  app: Pick<App, 'db'>,
  id: string | undefined,
  { json, ...request }: { key?: string; limit: number; cursor?: string; json?: boolean },
): void {
  if (id === undefined) printResult({ json }, listChanges(app, request), (page) => changesText(page, request, paint));
  else printResult({ json }, showChange(app, id, request, true), (change) => changeText(change, paint));
}

export const undo = async (
  app: App,
  id: string | undefined,
  options: { dryRun?: boolean; json?: boolean },
): Promise<void> => printResult(options, await undoChange(app, id, options), (result) => undoText(result, paint));
