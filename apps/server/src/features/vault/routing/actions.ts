import { paint, report, viewer, type ViewerOptions, withApp } from '../../../core/commands/output';
import { type Cell, listing } from '../../../core/text/terminal';
import { routeText } from './route';

export const route = (words: string[], options: ViewerOptions): Promise<void> =>
  withApp(async (app) =>
    report(options, { items: await routeText(app, viewer(app, options), words.join(' ')), next: null }, ({ items }) => {
      const rows = items.map(({ kind, id, why }): Cell[] => [[kind, paint.dim], id, why]);
      return listing(rows, 'Nothing in particular applies to that.');
    }),
  );
