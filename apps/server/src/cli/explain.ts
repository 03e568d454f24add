import { paint, placeFrom, report, withApp } from '../core/commands/output';
import { explainText } from '../core/text/explain-text';
import { explainView } from '../core/view/explain';

export interface ExplainOptions {
  readonly project?: string;
  readonly harness?: string;
  readonly item?: string;
  readonly prompt?: string;
  readonly task?: string;
  readonly chain?: boolean;
  readonly all?: boolean;
  readonly content?: boolean;
  readonly json?: boolean;
}

export const explain = (profile: string | undefined, options: ExplainOptions): Promise<void> =>
  withApp(async (app) => {
    const detailed = options.item !== undefined;
    const view = await explainView(
      app,
      { ...options, profile, ...placeFrom(app, options) },
      // A trace shows a skill's line in the list.
      { trusted: true, content: options.content ?? (detailed && !options.json) },
    );
    const textOptions = { home: app.machine.home, paint, all: options.all, content: options.content, detailed };
    report(options, view, () => explainText(view, textOptions));
  });

export const why = (item: string, options: ExplainOptions & { profile?: string }): Promise<void> =>
  explain(options.profile, { ...options, item, chain: true });
