import type { Env, SecretSpan } from '../host';
import { isLiteralSecret, isSecretName } from './shapes';

/** The values of this environment's secret variables, unless they are plain words that prose may use too. */
export const secretValues = (env: Env): string[] =>
  Object.entries(env).flatMap(([name, value = '']) =>
    isSecretName(name) && value.length >= 10 && isLiteralSecret(value) && !/^([a-z]+|[~/].*)$/.test(value) ? value : [],
  );

export function findValues(text: string, values: readonly string[]): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const value of values)
    for (let start = text.indexOf(value); value && start >= 0; start = text.indexOf(value, start + value.length))
      spans.push({ rule: 'value of a secret variable', start, end: start + value.length });
  return spans;
}
