import { type App, refreshSources } from '../core/app';
import { claimKeptDraft, createDraft, type Draft, isUntouched, removeDraft } from '../core/catalog/editing/drafts';
import { catalogAt, type CatalogHere } from '../core/catalog/editing/here';
import {
  type EntryKey,
  parseKey,
  requireDeclared,
  throwIfInFile,
  throwIfRepeatedInFile,
} from '../core/catalog/editing/keys';
import { unchanged } from '../core/catalog/editing/save';
import { storeDraft } from '../core/catalog/editing/store-draft';
import { paint, placeFrom, type PlaceOptions, printProgress, printResult } from '../core/commands/output';
import { formatSavedEntry } from '../core/text/entry-text';
import { requireEditor, runEditor } from '../system/editor';
import { UserError } from '../system/user-error';
import { openCatalog } from './entries';
import { ErrorInFile } from './failure';

type EditOptions = PlaceOptions & { readonly discard?: boolean };

/** The text that an earlier edit left, or else the entry as it is now. */
function openDraft(app: App, { catalog }: CatalogHere, wanted: EntryKey, { discard }: EditOptions): Draft {
  const kept = claimKeptDraft(app, wanted.key);
  if (kept && !discard) {
    printProgress('This is the text that an earlier edit left. To start afresh, add --discard.');
    return kept;
  }
  if (kept) removeDraft(kept);
  return createDraft(app, wanted.key, requireDeclared(catalog, wanted).entry);
}

export async function editCommand(app: App, key: string, options: EditOptions): Promise<void> {
  const here = openCatalog(app, options);
  const wanted = parseKey(app, here.catalog, key);
  const declared = here.catalog.byKey.get(wanted.key);
  if (declared) throwIfInFile(declared, 'Change');
  throwIfRepeatedInFile(here.catalog, wanted);
  const editor = requireEditor(app.machine);
  const draft = openDraft(app, here, wanted, options);
  try {
    await runEditor(app.machine, editor, draft.path);
    await refreshSources(app);
    const request = placeFrom(app, options);
    const saved = isUntouched(app, draft) ? undefined : storeDraft(app, request, wanted, draft);
    removeDraft(draft);
    const result = saved ?? unchanged(app, wanted, requireDeclared(catalogAt(app, request).catalog, wanted).entry);
    printResult(options, result.entry, () => formatSavedEntry(result, paint));
  } catch (error) {
    if (isUntouched(app, draft)) removeDraft(draft);
    else {
      printProgress(`Nothing was stored. Your text is kept in ${draft.path}`);
      printProgress(`"bindery edit ${wanted.key}" opens it again, and --discard starts afresh.`);
    }
    throw error instanceof UserError ? new ErrorInFile(draft.path, error) : error;
  }
}
