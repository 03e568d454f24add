import type { App } from '../services/app';
import { explainView } from '../services/explain';
import type { PlaceRequest } from '../services/place';
import { explainText } from '../services/text/explain-text';
import { paint, report, withApp } from './session';

export interface ExplainOptions {
  readonly project?: string;
  readonly harness?: string;
  readonly item?: string;
  readonly content?: boolean;
  readonly json?: boolean;
}

/** Commands act on the current folder, unless told otherwise. */
export const here = ({ machine }: App, { project }: { project?: string }): PlaceRequest =>
  project === undefined ? { cwd: machine.cwd } : { project };

export const explain = (profile: string | undefined, options: ExplainOptions): Promise<void> =>
  withApp(async (app) => {
    const view = await explainView(app, { ...options, profile, ...here(app, options) }, true);
    const textOptions = {
      home: app.machine.home,
      paint,
      content: options.content,
      detailed: options.item !== undefined,
    };
    report(options, view, () => explainText(view, textOptions));
  });
