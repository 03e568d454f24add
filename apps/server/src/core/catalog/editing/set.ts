import { dig } from '@bindery/engine';
import { fieldName } from '@bindery/schema';
import { basename } from 'node:path';
import { inWriteTransaction } from '../../../db/open';
import { documentWithoutLineNumbers } from '../../../sources/document';
import { UserError } from '../../../system/user-error';
import type { AppWithCatalog } from '../../app';
import type { LoadedProjectFile } from '../../sharing/live-files';
import type { ProjectOrFolderRequest } from '../../view/request';
import type { EntryFields } from '../history/fields';
import { draftProjectForFolder } from '../projects';
import { applyFieldAssignment, type FieldAssignment } from './assignments';
import { type ResolvedEntryField, resolveFieldPath } from './field-path';
import { loadFolderCatalog, type FolderCatalog, projectFilePathOf } from './here';
import {
  type EntryKey,
  declaredInFileError,
  parseEntryKey,
  requireDeclaredEntry,
  findSimilarEntryKey,
  throwIfDeclaredInFile,
  throwIfAlsoDeclaredInFile,
  throwIfNameHoldsSecret,
} from './keys';
import { validateTerminalEntry, type EntrySaveResult, saveEntry } from './save';
import { shapeOfEntry } from './shapes';

export interface SetFieldsResult extends EntrySaveResult {
  /** For a new entry, an existing key that may have been meant. */
  readonly similar?: string;
}

/** A new project that is named after this folder has it as its root, as it would after `bind`. */
function newEntry(app: AppWithCatalog, { place }: FolderCatalog, { list, id }: EntryKey): EntryFields {
  const isThisFolder = list === 'projects' && place.id === null && basename(place.root).normalize('NFC') === id;
  return isThisFolder ? { ...draftProjectForFolder(app, place), id } : { id };
}

/** As `applyFieldAssignment`, but what the entry lacks may be in the project's own file, and then the error says so. */
function applyBeside(
  file: LoadedProjectFile | undefined,
  entry: EntryFields,
  field: ResolvedEntryField,
  assignment: FieldAssignment,
) {
  try {
    return applyFieldAssignment(entry, field, assignment);
  } catch (error) {
    const shared = dig(file?.project, ...field.path);
    const isShared = assignment.operator === 'unset' ? shared !== undefined : [shared].flat().includes(assignment.text);
    if (!file || !isShared || !(error instanceof UserError) || error.code !== 'field-unset') throw error;
    const { source } = file.file.originAt(['project', ...field.path]);
    throw declaredInFileError(fieldName(field.path), source, 'Remove it there, and the next command reads it.');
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
export function setEntryFields(
  app: AppWithCatalog,
  request: ProjectOrFolderRequest,
  key: string,
  assignments: readonly FieldAssignment[],
): SetFieldsResult {
  for (const { field } of assignments) throwIfNameHoldsSecret(app, field, "A field's name");
  return inWriteTransaction(app.db, () => {
    const here = loadFolderCatalog(app, request);
    const wanted = parseEntryKey(app, here.catalog, key);
    const onlyRemoves = assignments.every(({ operator }) => operator === 'unset' || operator === '-=');
    const declared = onlyRemoves ? requireDeclaredEntry(here.catalog, wanted) : here.catalog.byKey.get(wanted.key);
    const similar = declared ? undefined : findSimilarEntryKey(here.catalog, wanted);
    const file = declared && projectFilePathOf(app, here.place, declared);
    const shape = shapeOfEntry(wanted.list);
    throwIfAlsoDeclaredInFile(here.catalog, wanted);
    try {
      let fields: EntryFields = declared?.entry ?? newEntry(app, here, wanted);
      for (const assignment of assignments) {
        const field = resolveFieldPath(shape, fields, assignment.field);
        if (declared) throwIfDeclaredInFile(declared, 'Change', field.path);
        fields = applyBeside(file, fields, field, assignment);
      }
      const entry = validateTerminalEntry(app, wanted, documentWithoutLineNumbers(fields));
      return { ...saveEntry(app, wanted, declared?.entry, entry), similar };
    } catch (error) {
      throw withSimilarKey(error, similar);
    }
  });
}
