import { shellWord } from '@bindery/schema';
import { type App, refreshCatalogSources } from '../core/app';
import {
  claimAbandonedDraft,
  createEditorDraft,
  type EditorDraft,
  draftHoldsSecret,
  isEditorDraftUnchanged,
  removeEditorDraft,
} from '../core/catalog/editing/drafts';
import { loadFolderCatalog, type FolderCatalog } from '../core/catalog/editing/here';
import {
  type EntryKey,
  parseEntryKey,
  requireDeclaredEntry,
  throwIfDeclaredInFile,
  throwIfAlsoDeclaredInFile,
} from '../core/catalog/editing/keys';
import { unchangedSaveResult } from '../core/catalog/editing/save';
import { saveDraftToCatalog } from '../core/catalog/editing/store-draft';
import { placeRequestFromOptions, type ProjectOption, printProgressToStderr } from '../core/commands/output';
import { requireEditor, runEditor } from '../system/editor';
import { UserError } from '../system/user-error';
import { loadCatalogForCommand, printSavedEntry } from './entries';
import { ErrorWithFilePath } from './failure';

type EditOptions = ProjectOption & { readonly discard?: boolean };

/** The text that an earlier edit left, or else the entry as it is now. */
function openDraft(app: App, { catalog }: FolderCatalog, wanted: EntryKey): EditorDraft {
  const kept = claimAbandonedDraft(app, wanted.key);
  if (kept) printProgressToStderr('This is the text that an earlier edit left. To start afresh, add --discard.');
  return kept ?? createEditorDraft(app, wanted.key, requireDeclaredEntry(catalog, wanted).entry);
}

function discardKeptDrafts(app: App, { key }: EntryKey): void {
  for (let kept = claimAbandonedDraft(app, key); kept; kept = claimAbandonedDraft(app, key)) {
    removeEditorDraft(kept);
    printProgressToStderr('Deleted the text that an earlier edit left.');
  }
}

/** A secret is left in the text, since the scan may be wrong and the text is the user's work. */
function reportKeptDraft(app: App, { key }: EntryKey, draft: EditorDraft, error: unknown): void {
  const command = `bindery edit ${shellWord(key)}`;
  printProgressToStderr(`Nothing was stored. Your text is kept in ${draft.path}`);
  printProgressToStderr(`"${command}" opens it again, and --discard starts afresh.`);
  const wasRefusedForSecret = error instanceof UserError && error.faults.some(({ code }) => code === 'secret-found');
  if (wasRefusedForSecret || draftHoldsSecret(app, draft))
    printProgressToStderr(
      `That file seems to hold a secret. It stays on disk until you take it out, or run "${command} --discard".`,
    );
}

export async function editEntryInEditorCommand(app: App, key: string, options: EditOptions): Promise<void> {
  const here = loadCatalogForCommand(app, options);
  const wanted = parseEntryKey(app, here.catalog, key);
  // First, so that a text can be deleted also where the entry can no longer be edited.
  if (options.discard) discardKeptDrafts(app, wanted);
  const declared = here.catalog.byKey.get(wanted.key);
  if (declared) throwIfDeclaredInFile(declared, 'Change');
  throwIfAlsoDeclaredInFile(here.catalog, wanted);
  const editor = requireEditor(app.machine);
  const draft = openDraft(app, here, wanted);
  try {
    await runEditor(app.machine, editor, draft.path);
    await refreshCatalogSources(app);
    const request = placeRequestFromOptions(app, options);
    const saved = isEditorDraftUnchanged(app, draft) ? undefined : saveDraftToCatalog(app, request, wanted, draft);
    removeEditorDraft(draft);
    const result =
      saved ??
      unchangedSaveResult(app, wanted, requireDeclaredEntry(loadFolderCatalog(app, request).catalog, wanted).entry);
    printSavedEntry(options, result);
  } catch (error) {
    if (isEditorDraftUnchanged(app, draft)) removeEditorDraft(draft);
    else reportKeptDraft(app, wanted, draft, error);
    throw error instanceof UserError ? new ErrorWithFilePath(draft.path, error) : error;
  }
}
