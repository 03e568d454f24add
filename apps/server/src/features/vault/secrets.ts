import { redact } from '@bindery/engine';
import type { App } from '../../core';
import { throwIfAny } from '../../system/user-error';

/** Refuses to store any of `texts`, by their field, that holds a secret. */
export async function throwIfSecretText(
  app: App,
  texts: Readonly<Record<string, string | readonly string[] | undefined>>,
): Promise<void> {
  const faults = await app.scanner.around((findSecrets) =>
    Object.entries(texts).flatMap(([field, text = '']) =>
      findSecrets([text].flat().join('\n'))
        .slice(0, 1)
        .map(({ rule }) => ({
          code: 'secret-found',
          field,
          message: `This seems to hold a secret (${rule}), and Bindery stores none.`,
          fix: 'Name the variable that holds it instead.',
        })),
    ),
  );
  throwIfAny('invalid', faults);
}

/** Every string in `value`, with its secrets hidden. */
export const redacted = <Value>(app: App, value: Value): Promise<Value> =>
  app.scanner.around(
    (findSecrets) =>
      JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
        typeof inner === 'string' ? redact(inner, findSecrets(inner)) : inner,
      ) as Value,
  );
