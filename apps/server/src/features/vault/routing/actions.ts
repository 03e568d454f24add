import { type Cell, listing, paint, report, viewerFrom, type ViewerOptions, withApp } from '../../../core';
import { routeText } from './route';

export const route = (words: string[], options: ViewerOptions): Promise<void> =>
  withApp(async (app) =>
    report(
      options,
      { items: await routeText(app, viewerFrom(app, options), words.join(' ')), next: null },
      ({ items }) => {
        const rows = items.map(({ kind, id, why }): Cell[] => [[kind, paint.dim], id, why]);
        return listing(rows, 'Nothing in particular applies to that.');
      },
    ),
  );
