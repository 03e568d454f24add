import { shellWord } from '@bindery/schema';
import { type App, refreshSources } from '../core/app';
import {
  claimKeptDraft,
  createDraft,
  type EntryDraft,
  holdsSecret,
  isDraftUntouched,
  removeDraft,
} from '../core/catalog/editing/drafts';
import { catalogAt, type CatalogHere } from '../core/catalog/editing/here';
import {
  type EntryKey,
  parseKey,
  requireDeclared,
  throwIfInFile,
  throwIfRepeatedInFile,
} from '../core/catalog/editing/keys';
import { asUnchangedEntry } from '../core/catalog/editing/save';
import { storeDraft } from '../core/catalog/editing/store-draft';
import { paint, placeFrom, type PlaceOptions, printProgress, printResult } from '../core/commands/output';
import { formatSavedEntry } from '../core/text/entry-text';
import { requireEditor, runEditor } from '../system/editor';
import { UserError } from '../system/user-error';
import { openCatalog } from './entries';
import { ErrorInFile } from './failure';

type EditOptions = PlaceOptions & { readonly discard?: boolean };

/** The text that an earlier edit left, or else the entry as it is now. */
function openDraft(app: App, { catalog }: CatalogHere, wanted: EntryKey): EntryDraft {
  const kept = claimKeptDraft(app, wanted.key);
  if (kept) printProgress('This is the text that an earlier edit left. To start afresh, add --discard.');
  return kept ?? createDraft(app, wanted.key, requireDeclared(catalog, wanted).entry);
}

function discardKeptDrafts(app: App, { key }: EntryKey): void {
  for (let kept = claimKeptDraft(app, key); kept; kept = claimKeptDraft(app, key)) {
    removeDraft(kept);
    printProgress('Deleted the text that an earlier edit left.');
  }
}

/** A secret is left in the text, since the scan may be wrong and the text is the user's work. */
function reportKeptDraft(app: App, { key }: EntryKey, draft: EntryDraft, error: unknown): void {
  const command = `bindery edit ${shellWord(key)}`;
  printProgress(`Nothing was stored. Your text is kept in ${draft.path}`);
  printProgress(`"${command}" opens it again, and --discard starts afresh.`);
  const wasRefusedForSecret = error instanceof UserError && error.faults.some(({ code }) => code === 'secret-found');
  if (wasRefusedForSecret || holdsSecret(app, draft))
    printProgress(
      `That file seems to hold a secret. It stays on disk until you take it out, or run "${command} --discard".`,
    );
}

export async function editCommand(app: App, key: string, options: EditOptions): Promise<void> {
  const here = openCatalog(app, options);
  const wanted = parseKey(app, here.catalog, key);
  // First, so that a text can be deleted also where the entry can no longer be edited.
  if (options.discard) discardKeptDrafts(app, wanted);
  const declared = here.catalog.byKey.get(wanted.key);
  if (declared) throwIfInFile(declared, 'Change');
  throwIfRepeatedInFile(here.catalog, wanted);
  const editor = requireEditor(app.machine);
  const draft = openDraft(app, here, wanted);
  try {
    await runEditor(app.machine, editor, draft.path);
    await refreshSources(app);
    const request = placeFrom(app, options);
    const saved = isDraftUntouched(app, draft) ? undefined : storeDraft(app, request, wanted, draft);
    removeDraft(draft);
    const result =
      saved ?? asUnchangedEntry(app, wanted, requireDeclared(catalogAt(app, request).catalog, wanted).entry);
    printResult(options, result.entry, () => formatSavedEntry(result, paint));
  } catch (error) {
    if (isDraftUntouched(app, draft)) removeDraft(draft);
    else reportKeptDraft(app, wanted, draft, error);
    throw error instanceof UserError ? new ErrorInFile(draft.path, error) : error;
  }
}
