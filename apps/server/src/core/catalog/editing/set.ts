import { dig } from '@bindery/engine';
import { fieldName } from '@bindery/schema';
import { basename } from 'node:path';
import { inWriteTransaction } from '../../../db/open';
import { withoutLineNumbers } from '../../../sources/document';
import { UserError } from '../../../system/user-error';
import type { CatalogContext } from '../../app';
import type { RepositoryFile } from '../../sharing/live-files';
import type { PlaceRequest } from '../../view/request';
import type { EntryFields } from '../history/fields';
import { newProjectAt } from '../projects';
import { applyAssignment, type Assignment } from './assignments';
import { type Field, resolveField } from './field-path';
import { catalogAt, type CatalogHere, fileOfProject } from './here';
import {
  type EntryKey,
  livesInFileError,
  parseKey,
  requireDeclared,
  similarKey,
  throwIfInFile,
  throwIfRepeatedInFile,
  throwIfSecretName,
} from './keys';
import { readTypedEntry, type SavedEntry, saveEntry } from './save';
import { shapeOfEntry } from './shapes';

export interface SetResult extends SavedEntry {
  /** For a new entry, an existing key that may have been meant. */
  readonly similar?: string;
}

/** A new project that is named after this folder has it as its root, as it would after `bind`. */
function newEntry(app: CatalogContext, { place }: CatalogHere, { list, id }: EntryKey): EntryFields {
  const isThisFolder = list === 'projects' && place.id === null && basename(place.root).normalize('NFC') === id;
  return isThisFolder ? { ...newProjectAt(app, place), id } : { id };
}

/** As `applyAssignment`, but what the entry lacks may be in the project's own file, and then the error says so. */
function applyBeside(file: RepositoryFile | undefined, entry: EntryFields, field: Field, assignment: Assignment) {
  try {
    return applyAssignment(entry, field, assignment);
  } catch (error) {
    const shared = dig(file?.project, ...field.path);
    const isShared = assignment.operator === 'unset' ? shared !== undefined : [shared].flat().includes(assignment.text);
    if (!file || !isShared || !(error instanceof UserError) || error.code !== 'field-unset') throw error;
    const { source } = file.file.originAt(['project', ...field.path]);
    throw livesInFileError(fieldName(field.path), source, 'Remove it there, and the next command reads it.');
  }
}

/** A mistyped key makes a new entry, whose missing fields would be a poor clue. */
function withSimilarKey(error: unknown, similar: string | undefined): unknown {
  if (!similar || !(error instanceof UserError)) return error;
  const [first, ...rest] = error.faults;
  const fix = `${first.fix} This would be a new entry: did you mean "${similar}"?`;
  return new UserError(error.kind, [{ ...first, fix }, ...rest], error.extras);
}

/** Applies the assignments in order, as one change. The entry is created if it is new. */
export function setFields(
  app: CatalogContext,
  request: PlaceRequest,
  key: string,
  assignments: readonly Assignment[],
): SetResult {
  for (const { field } of assignments) throwIfSecretName(app, field, "A field's name");
  return inWriteTransaction(app.db, () => {
    const here = catalogAt(app, request);
    const wanted = parseKey(app, here.catalog, key);
    const onlyRemoves = assignments.every(({ operator }) => operator === 'unset' || operator === '-=');
    const declared = onlyRemoves ? requireDeclared(here.catalog, wanted) : here.catalog.byKey.get(wanted.key);
    const similar = declared ? undefined : similarKey(here.catalog, wanted);
    const file = declared && fileOfProject(app, here.place, declared);
    const shape = shapeOfEntry(wanted.list);
    throwIfRepeatedInFile(here.catalog, wanted);
    try {
      let fields: EntryFields = declared?.entry ?? newEntry(app, here, wanted);
      for (const assignment of assignments) {
        const field = resolveField(shape, fields, assignment.field);
        if (declared) throwIfInFile(declared, 'Change', field.path);
        fields = applyBeside(file, fields, field, assignment);
      }
      const entry = readTypedEntry(app, wanted, withoutLineNumbers(fields));
      return { ...saveEntry(app, wanted, declared?.entry, entry), similar };
    } catch (error) {
      throw withSimilarKey(error, similar);
    }
  });
}
