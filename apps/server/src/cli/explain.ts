import { diffSides } from '../services/diff';
import { explainView } from '../services/explain';
import { diffText } from '../services/text/diff-text';
import { explainText } from '../services/text/explain-text';
import { here, paint, report, withApp } from './session';

export interface ExplainOptions {
  readonly project?: string;
  readonly harness?: string;
  readonly item?: string;
  readonly prompt?: string;
  readonly task?: string;
  readonly chain?: boolean;
  readonly content?: boolean;
  readonly json?: boolean;
}

export const explain = (profile: string | undefined, options: ExplainOptions): Promise<void> =>
  withApp(async (app) => {
    const view = await explainView(
      app,
      { ...options, profile, ...here(app, options) },
      { trusted: true, content: options.content },
    );
    const textOptions = {
      home: app.machine.home,
      paint,
      content: options.content,
      detailed: options.item !== undefined,
    };
    report(options, view, () => explainText(view, textOptions));
  });

export const why = (item: string, options: ExplainOptions & { profile?: string }): Promise<void> =>
  explain(options.profile, { ...options, item, chain: true });

export const diff = (a: string, b: string, options: Pick<ExplainOptions, 'project' | 'json'>): Promise<void> =>
  withApp(async (app) => {
    const ofLaunch = options.project === undefined && [a, b].some((side) => side.startsWith('launch:'));
    const compared = await diffSides(app, { a, b, ...(ofLaunch ? {} : here(app, options)) }, { trusted: true });
    report(options, compared, () => diffText(compared, app.machine.home, paint));
  });
