import { redact } from '@bindery/engine';
import type { App } from '../../core';
import { throwIfAnyFault } from '../../system/user-error';

/** Throws if any of `texts` holds a secret. Each key is the field that the error names. */
export function throwIfTextHoldsSecret(
  app: Pick<App, 'host'>,
  texts: Readonly<Record<string, string | readonly string[] | undefined>>,
): void {
  const faults = Object.entries(texts).flatMap(([field, text = '']) =>
    app.host
      .findSecrets([text].flat().join('\n'))
      .slice(0, 1)
      .map(({ rule }) => ({
        code: 'secret-found',
        field,
        message: `This seems to hold a secret (${rule}), and Bindery stores none.`,
        fix: 'Name the variable that holds it instead.',
      })),
  );
  throwIfAnyFault('invalid', faults);
}

/** Every string in `value`, with its secrets hidden. */
export const redactSecretsInValue = <Value>(app: Pick<App, 'host'>, value: Value): Value =>
  JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'string' ? redact(inner, app.host.findSecrets(inner)) : inner,
  ) as Value;
