// An earlier release may have stored a value that is recognised as a secret today. The row keeps it until the user replaces
// it, and the catalog has a copy without it, which blocks a launch as a secret in a live file does.
import {
  asTable,
  declare,
  type Declared,
  dig,
  findSecretFields,
  type Host,
  isTable,
  redact,
  REDACTED,
  STORE_ORIGIN,
} from '@bindery/engine';
import { diagnostic, type Entry, fieldName, type FieldPath, keyOf, type Listed } from '@bindery/schema';
import type { EntryRow } from '../../db/entries';
import { fieldAround, isSameValue, withFieldValue } from './history/fields';

interface Hidden {
  readonly whole: Entry;
  readonly fields: readonly string[][];
}

const hiddenOf = new WeakMap<Declared, Hidden>();

function withoutSecretAt(value: unknown, [part, ...rest]: FieldPath, findSecrets: Host['findSecrets']): unknown {
  if (Array.isArray(value) && typeof part === 'number')
    return value.with(part, withoutSecretAt(value[part], rest, findSecrets));
  if (part !== undefined)
    return { ...asTable(value), [part]: withoutSecretAt(asTable(value)[String(part)], rest, findSecrets) };
  if (typeof value !== 'string') return isTable(value) ? {} : REDACTED;
  const spans = findSecrets(value);
  return spans.length ? redact(value, spans) : REDACTED;
}

export function declareWithoutSecrets({ list, entry }: Listed, findSecrets: Host['findSecrets']): Declared {
  const key = keyOf(list, entry.id);
  // The id is all that the user could remove the entry by.
  const secrets = findSecretFields(entry, findSecrets).filter(({ path }) => path[0] !== 'id');
  if (!secrets.length) return declare(list, entry, STORE_ORIGIN);
  const shown = secrets.reduce<unknown>((value, { path }) => withoutSecretAt(value, path, findSecrets), entry) as Entry;
  const faults = secrets.map(({ path, rule }) =>
    diagnostic('secret-found', {
      item: key,
      message: `${key}, which an earlier release stored, seems to hold a secret in ${fieldName(path)} (${rule}).`,
      fix: `Run "bindery edit ${key}", and refer to it as \${NAME}. If it is no secret, add waive: [{code: secret-found, at: "${fieldName(path)}"}] there.`,
    }),
  );
  const declared = { ...declare(list, shown, STORE_ORIGIN), faults };
  hiddenOf.set(declared, { whole: entry, fields: secrets.map(({ path }) => fieldAround(path)) });
  return declared;
}

export const entryAsStored = (declared: Declared): Entry => hiddenOf.get(declared)?.whole ?? declared.entry;

/** The row that takes the place of `before`. A hidden value stays where the edit has left its field alone. */
export function withHiddenValuesKept(after: Listed, before: Declared | undefined): EntryRow {
  const hidden = before && hiddenOf.get(before);
  if (!hidden) return after;
  const entry = hidden.fields
    .filter((path) => isSameValue(dig(after.entry, ...path), dig(before.entry, ...path)))
    .reduce<unknown>((value, path) => withFieldValue(value, path, dig(hidden.whole, ...path)), after.entry);
  return { list: after.list, entry, mayHoldSecret: true } as EntryRow;
}
