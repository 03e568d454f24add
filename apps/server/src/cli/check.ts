import { checkRepository, type RepositoryCheckResult } from '../core/checks/repository/check';
import {
  formatCheckAsGithubAnnotations,
  formatCheckAsSarif,
  formatCheckAsText,
} from '../core/checks/repository/formats';
import { stdoutPaint, print } from '../core/commands/output';
import { FEATURE_HOOKS } from '../features';
import { currentMachine } from '../system/machine';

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

export function checkRepositoryCommand({
  harness,
  strict,
  maxTokens,
  json,
  format = json ? 'json' : 'text',
}: CheckOptions): void {
  const result = checkRepository(currentMachine(), FEATURE_HOOKS, { harnesses: harness, strict, maxTokens });
  print(FORMATS[format](result));
  if (!result.passed) process.exitCode = 1;
}
