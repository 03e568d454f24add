import { type App, type Cell, paint, printResult, tableOrMessage, viewerFrom, type ViewerOptions } from '../../../core';
import { matchPromptToItems } from './route';

export const routeCommand = async (app: App, words: string[], options: ViewerOptions): Promise<void> =>
  printResult(
    options,
    { items: await matchPromptToItems(app, viewerFrom(app, options), words.join(' ')), next: null },
    ({ items }) => {
      const rows = items.map(({ kind, id, why }): Cell[] => [[kind, paint.dim], id, why]);
      return tableOrMessage(rows, 'Nothing in particular applies to that.');
    },
  );
