import { dig, isTable } from '@bindery/engine';
import { type Entry, fieldName, type FieldPath } from '@bindery/schema';
import { inWriteTransaction } from '../../../db/open';
import { type ParsedInputWithLines, documentWithoutLineNumbers } from '../../../sources/document';
import { MAX_MANIFEST_BYTES } from '../../../sources/manifest';
import { parseYamlDocument } from '../../../sources/yaml';
import { throwIfAnyFault, UserError } from '../../../system/user-error';
import type { AppWithCatalog } from '../../app';
import type { ProjectOrFolderRequest } from '../../view/request';
import { withFieldValue } from '../history/fields';
import { type EditorDraft, saveEditorDraftState } from './drafts';
import { loadFolderCatalog } from './here';
import { type EntryKey, throwIfDeclaredInFile, throwIfAlsoDeclaredInFile } from './keys';
import { mergeConcurrentEdit } from './merge';
import { validateTerminalEntry, type EntrySaveResult, saveEntry, redactEntryForDisplay } from './save';

const EMPTY = {};

function pathsIn(value: unknown, path: FieldPath = []): FieldPath[] {
  if (Array.isArray(value)) return [path, ...value.flatMap((member, index) => pathsIn(member, [...path, index]))];
  return [path, ...Object.entries(isTable(value) ? value : {}).flatMap(([name, of]) => pathsIn(of, [...path, name]))];
}

const isWithin = (field: string, outer: string) =>
  field === outer || field.startsWith(`${outer}.`) || field.startsWith(`${outer}[`);

/** The catalog's checks see the merged entry, which has no lines. Each of their faults gets the line of its field. */
function withLines({ kind, faults: [first, ...rest], extras }: UserError, document: ParsedInputWithLines): UserError {
  const paths = pathsIn(document.value);
  const locate = (fault: typeof first) => {
    const path = paths.findLast((one) => one.length && isWithin(fault.field ?? '', fieldName(one)));
    return { ...fault, line: fault.line ?? (path && document.lineOf(path)) };
  };
  return new UserError(kind, [locate(first), ...rest.map(locate)], extras);
}

/** Refuses once for each change that the draft would overwrite. The draft's base then moves on, so a second try stands. */
function mergeWithCurrent(app: AppWithCatalog, draft: EditorDraft, { key }: EntryKey, edited: Entry, current?: Entry) {
  if (!current) {
    if (!draft.base) return edited;
    saveEditorDraftState({ ...draft, base: null });
    const message = `${key} was removed while you edited it.`;
    throw new UserError('outdated', { code: 'edit-conflict', message, fix: 'Save your text again to bring it back.' });
  }
  const base = draft.base ?? { id: current.id };
  const { merged, clashes } = mergeConcurrentEdit(base, edited, current);
  const seen = clashes.reduce((moved, path) => withFieldValue(moved, path, dig(current, ...path)), base);
  if (clashes.length) saveEditorDraftState({ ...draft, base: seen });
  throwIfAnyFault(
    'outdated',
    clashes.map((path) => {
      const value = dig(redactEntryForDisplay(app, current), ...path);
      return {
        code: 'edit-conflict',
        field: fieldName(path),
        message: `This was ${value === undefined ? 'removed' : `set to ${JSON.stringify(value)}`} while you edited it.`,
        fix: 'Decide which value to keep. The one that you save next is stored.',
      };
    }),
  );
  return merged;
}

/** Stores what a draft changes, on top of any change made since it began. Undefined if the file was emptied. */
export function saveDraftToCatalog(
  app: AppWithCatalog,
  request: ProjectOrFolderRequest,
  wanted: EntryKey,
  draft: EditorDraft,
): EntrySaveResult | undefined {
  const bytes = app.host.read(draft.path, MAX_MANIFEST_BYTES);
  if (!(bytes instanceof Uint8Array))
    throw new UserError('invalid', {
      code: 'file-unreadable',
      message: `The file ${bytes.detail}.`,
      fix: 'Repair it.',
    });
  const document = parseYamlDocument(bytes, { emptyMeans: EMPTY });
  if (document.value === EMPTY) return undefined;
  const value = isTable(document.value) ? { id: wanted.id, ...document.value } : document.value;
  try {
    const edited = validateTerminalEntry(app, wanted, { ...document, value });
    return inWriteTransaction(app.db, () => {
      const { catalog } = loadFolderCatalog(app, request);
      const declared = catalog.byKey.get(wanted.key);
      if (declared) throwIfDeclaredInFile(declared, 'Change');
      throwIfAlsoDeclaredInFile(catalog, wanted);
      const merged = mergeWithCurrent(app, draft, wanted, edited, declared?.entry);
      return saveEntry(
        app,
        wanted,
        declared?.entry,
        validateTerminalEntry(app, wanted, documentWithoutLineNumbers(merged)),
      );
    });
  } catch (error) {
    throw error instanceof UserError ? withLines(error, document) : error;
  }
}
