import type { App } from '../core/app';
import { checkRepository, type RepositoryCheckResult } from '../core/checks/repository/check';
import {
  formatCheckAsGithubAnnotations,
  formatCheckAsSarif,
  formatCheckAsText,
} from '../core/checks/repository/formats';
import { stdoutPaint, print } from '../core/commands/output';

const FORMATS = {
  text: (result: RepositoryCheckResult) => formatCheckAsText(result, stdoutPaint),
  json: (result: RepositoryCheckResult) => JSON.stringify(result, null, 2),
  github: formatCheckAsGithubAnnotations,
  sarif: formatCheckAsSarif,
};

interface CheckOptions {
  readonly harness?: readonly string[];
  readonly strict?: boolean;
  readonly maxTokens?: number;
  readonly format?: keyof typeof FORMATS;
  readonly json?: boolean;
}

export function checkRepositoryCommand(
  app: App,
  { harness, strict, maxTokens, json, format = json ? 'json' : 'text' }: CheckOptions,
): void {
  const result = checkRepository(app, { harnesses: harness, strict, maxTokens });
  print(FORMATS[format](result));
  if (!result.passed) process.exitCode = 1;
}
