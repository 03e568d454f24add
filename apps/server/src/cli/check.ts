import type { App } from '../core/app';
import { checkRepository, type CheckResult } from '../core/checks/repository/check';
import { formatCheckAsAnnotations, formatCheckAsSarif, formatCheckAsText } from '../core/checks/repository/formats';
import { paint, print } from '../core/commands/output';

const FORMATS = {
  text: (result: CheckResult) => formatCheckAsText(result, paint),
  json: (result: CheckResult) => JSON.stringify(result, null, 2),
  github: formatCheckAsAnnotations,
  sarif: formatCheckAsSarif,
};

interface CheckOptions {
  readonly harness?: readonly string[];
  readonly strict?: boolean;
  readonly maxTokens?: number;
  readonly format?: keyof typeof FORMATS;
  readonly json?: boolean;
}

export function checkCommand(
  app: App,
  { harness, strict, maxTokens, json, format = json ? 'json' : 'text' }: CheckOptions,
): void {
  const result = checkRepository(app, { harnesses: harness, strict, maxTokens });
  print(FORMATS[format](result));
  if (!result.passed) process.exitCode = 1;
}
