import type { App } from '../core/app';
import { checkRepository, type CheckResult } from '../core/checks/repository/check';
import { checkAnnotations, checkSarif, checkText } from '../core/checks/repository/formats';
import { paint, print } from '../core/commands/output';

const FORMATS = {
  text: (result: CheckResult) => checkText(result, paint),
  json: (result: CheckResult) => JSON.stringify(result, null, 2),
  github: checkAnnotations,
  sarif: checkSarif,
};

interface CheckOptions {
  readonly harness?: readonly string[];
  readonly strict?: boolean;
  readonly maxTokens?: number;
  readonly format?: keyof typeof FORMATS;
  readonly json?: boolean;
}

export function check(
  app: App,
  { harness, strict, maxTokens, json, format = json ? 'json' : 'text' }: CheckOptions,
): void {
  const result = checkRepository(app, { harnesses: harness, strict, maxTokens });
  print(FORMATS[format](result));
  if (!result.passed) process.exitCode = 1;
}
