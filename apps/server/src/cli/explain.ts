import type { FeatureViewFields } from '@bindery/schema';
import type { App } from '../core/app';
import { stdoutPaint, placeRequestFromOptions, printResult } from '../core/commands/output';
import { formatExplanation } from '../core/text/explain-text';
import { explainView } from '../core/view/explain';

export interface ExplainCommandOptions extends FeatureViewFields {
  readonly project?: string;
  readonly harness?: string;
  readonly via?: 'shim' | 'hook';
  readonly item?: string;
  readonly prompt?: string;
  readonly chain?: boolean;
  readonly all?: boolean;
  readonly content?: boolean;
  readonly json?: boolean;
}

export function explainCommand(app: App, profile: string | undefined, options: ExplainCommandOptions): void {
  const detailed = options.item !== undefined;
  const view = explainView(
    app,
    { ...options, profile, ...placeRequestFromOptions(app, options) },
    // A trace shows a skill's line in the list.
    { trusted: true, content: options.content ?? (detailed && !options.json) },
  );
  const textOptions = {
    home: app.machine.home,
    paint: stdoutPaint,
    all: options.all,
    content: options.content,
    detailed,
  };
  printResult(options, view, () => formatExplanation(view, textOptions));
}

export const traceItemCommand = (app: App, item: string, options: ExplainCommandOptions & { profile?: string }): void =>
  explainCommand(app, options.profile, { ...options, item, chain: true });
