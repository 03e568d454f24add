import type { FeatureViewFields } from '@bindery/schema';
import type { App } from '../core/app';
import { cacheKeyOfCommandOutput } from '../core/cache/printed';
import { stdoutPaint, placeRequestFromOptions, formatResult, print } from '../core/commands/output';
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

function explanationText(app: App, profile: string | undefined, options: ExplainCommandOptions): string {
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
  return formatResult(options, view, () => formatExplanation(view, textOptions));
}

export function explainCommand(app: App, profile: string | undefined, options: ExplainCommandOptions): void {
  const work = () => explanationText(app, profile, options);
  print(app.cache.keeping(cacheKeyOfCommandOutput(app.machine), work, (text) => text));
}

export const traceItemCommand = (app: App, item: string, options: ExplainCommandOptions & { profile?: string }): void =>
  explainCommand(app, options.profile, { ...options, item, chain: true });
