// The private files in which entries are edited. One stays until its text is stored or given up.
import { asText, hashOf, readText, safeName } from '@bindery/engine';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import { replaceFileAtomically, writeNewFile } from '../../../system/atomic-file';
import { isProcessAlive, processIdentityOf } from '../../../system/process-table';
import type { App } from '../../app';
import type { EntryFields } from '../history/fields';

const DraftState = z.object({
  /** The process that has the draft open. */
  owner: z.string().optional(),
  /** The entry that the edit began at, or null once the user has been told that it was removed. */
  base: z.record(z.string(), z.unknown()).nullable(),
  /** The hash of the text that the editor was first given. */
  firstText: z.string(),
});

export type EditorDraft = z.infer<typeof DraftState> & { readonly path: string };

type DraftContext = Pick<App, 'host' | 'stateDir'>;

const draftsDir = ({ stateDir }: DraftContext) => join(stateDir, 'drafts');
const prefixOf = (key: string) => `${hashOf(key, 8)}-`;
const fileNameOf = (key: string) => `${safeName(key)}.yaml`;
const statePathOf = (path: string) => join(dirname(path), 'state.json');

export function saveEditorDraftState({ path, ...state }: EditorDraft): void {
  replaceFileAtomically(statePathOf(path), JSON.stringify(state), 0o600);
}

export const removeEditorDraft = ({ path }: EditorDraft): void =>
  rmSync(dirname(path), { recursive: true, force: true });

/** Whether the file holds no work: it is as the editor first got it, or it is gone. */
export function isEditorDraftUnchanged({ host }: DraftContext, { path, firstText }: EditorDraft): boolean {
  const text = readText(host, path);
  return typeof text === 'string' ? hashOf(text) === firstText : text.problem === 'missing';
}

export function draftHoldsSecret({ host }: DraftContext, { path }: EditorDraft): boolean {
  const text = readText(host, path);
  return typeof text === 'string' && host.findSecrets(text).length > 0;
}

export function createEditorDraft(app: DraftContext, key: string, base: EntryFields): EditorDraft {
  mkdirSync(draftsDir(app), { recursive: true, mode: 0o700 });
  const path = join(mkdtempSync(join(draftsDir(app), prefixOf(key))), fileNameOf(key));
  const heading = `# ${key}. Save and close to store it, or empty the file to cancel. Comments are not stored.\n`;
  const text = heading + stringify(base, { lineWidth: 0, aliasDuplicateObjects: false });
  writeNewFile(path, text, 0o600);
  const draft = { path, base, owner: processIdentityOf(process.pid), firstText: hashOf(text) };
  saveEditorDraftState(draft);
  return draft;
}

function readDraft({ host }: DraftContext, path: string): EditorDraft[] {
  const state = readText(host, statePathOf(path));
  try {
    return [{ ...DraftState.parse(JSON.parse(asText(state))), path }];
  } catch {
    // Without its state, nothing says what the text changes. The file is left where it is.
    return [];
  }
}

/** Takes over an earlier edit of this key that no running command has open. */
export function claimAbandonedDraft(app: DraftContext, key: string): EditorDraft | undefined {
  const left = app.host
    .list(draftsDir(app))
    .filter((name) => name.startsWith(prefixOf(key)))
    .flatMap((name) => readDraft(app, join(draftsDir(app), name, fileNameOf(key))))
    .filter(({ owner }) => owner === undefined || !isProcessAlive(owner));
  const kept = left.find((draft) => !isEditorDraftUnchanged(app, draft));
  for (const draft of left) if (isEditorDraftUnchanged(app, draft)) removeEditorDraft(draft);
  const claimed = kept && { ...kept, owner: processIdentityOf(process.pid) };
  if (claimed) saveEditorDraftState(claimed);
  return claimed;
}
