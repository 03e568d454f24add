import { type Diagnostic, type Entry, ENTRY_SCHEMAS, type FieldChange, fieldName, type Listed } from '@bindery/schema';
import { type ParsedInputWithLines, throwIfTooDeepOrProtoKey } from '../../../sources/document';
import { makePathsAbsolute } from '../../../sources/manifest';
import { validateDocument } from '../../../sources/validate';
import { invalidFieldError } from '../../../system/user-error';
import type { AppWithCatalog } from '../../app';
import { editEntry } from '../entries';
import { findFieldDifferences, isSameValue } from '../history/fields';
import { redactEntryForHistory } from '../history/record';
import { diagnoseMissingPaths } from '../missing-paths';
import type { EntryKey } from './keys';

export interface EntrySaveResult {
  readonly key: string;
  readonly entry: Entry;
  readonly created: boolean;
  readonly fields: readonly FieldChange[];
  readonly warnings: readonly Diagnostic[];
}

/** Validates what someone typed in a terminal, where a relative path starts at the current folder. */
export function validateTerminalEntry(
  { machine }: AppWithCatalog,
  { list, id }: EntryKey,
  document: ParsedInputWithLines,
): Entry {
  throwIfTooDeepOrProtoKey(document.value);
  const entry = validateDocument(ENTRY_SCHEMAS[list], document);
  if (entry.id !== id)
    throw invalidFieldError(
      'id',
      'This differs from the id in the key.',
      'To rename, create a new entry and remove the old.',
    );
  makePathsAbsolute([{ list, entry } as Listed], machine.cwd, machine.home);
  return entry;
}

/** An earlier release may have stored a value that is recognised as a secret today. */
export const redactEntryForDisplay = ({ host }: Pick<AppWithCatalog, 'host'>, entry: Entry): Entry =>
  redactEntryForHistory(entry, host.findSecrets).before as Entry;

export function unchangedSaveResult(app: AppWithCatalog, { key }: EntryKey, entry: Entry): EntrySaveResult {
  return { key, entry: redactEntryForDisplay(app, entry), created: false, fields: [], warnings: [] };
}

/** Call it in the transaction that read `before`. An entry that is the same is not stored, so a built-in one stays so. */
export function saveEntry(
  app: AppWithCatalog,
  wanted: EntryKey,
  before: Entry | undefined,
  after: Entry,
): EntrySaveResult {
  const { key, list, id } = wanted;
  if (isSameValue(before, after)) return unchangedSaveResult(app, wanted, after);
  const { entry } = editEntry(app, list, id, () => after, {});
  const fields = findFieldDifferences(before ? redactEntryForDisplay(app, before) : { id }, entry).map(
    ({ path, ...values }) => ({
      field: fieldName(path),
      before: values.before,
      after: values.after,
    }),
  );
  return { key, entry, created: !before, fields, warnings: diagnoseMissingPaths(app.host, { list, entry } as Listed) };
}
