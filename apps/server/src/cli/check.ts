import { checkRepository, type CheckResult } from '../core/checks/repository/check';
import { checkAnnotations, checkSarif, checkText } from '../core/checks/repository/formats';
import { paint, print, withApp } from '../core/commands/output';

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

export const check = ({
  harness,
  strict,
  maxTokens,
  json,
  format = json ? 'json' : 'text',
}: CheckOptions): Promise<void> =>
  withApp(async (app) => {
    const result = await checkRepository(app, { harnesses: harness, strict, maxTokens });
    print(FORMATS[format](result));
    if (!result.passed) process.exitCode = 1;
  });
