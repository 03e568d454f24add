import { canonicalJson, oneLine, splitFrontMatter, type Table, unique, withTilde } from '@bindery/engine';
import { shellWord } from '@bindery/schema';
import { type AppWithCatalog, editEntry } from '../../../core';
import { UserError } from '../../../system/user-error';
import { writeVaultFile } from '../files';
import { bodyBelowFrontMatter, withUpdatedFrontMatter } from '../front-matter';
import { planWarmCoreCorrection } from './core-changes';
import { draftEntryFromNote, type EntryDraftedFromNote } from './entry-draft';
import { scheduleNoteExpiry } from './expiry';
import type { MemoryFolder } from './folders';
import { allNotes, promotedToFrontMatterValue, updateNoteFields, updateReadableNotes, writeNote } from './notes';
import { findPromotedEntry, unchangedTargetEffect, type PromotedEntry } from './promoted-entry';
import { findDuplicatesOfNote } from './repeats';
import type { AddedNote, Note, NoteChangeEffect } from './schema';

interface Correction {
  readonly folder: MemoryFolder;
  readonly id: string;
  readonly fields: Table & Pick<Note, 'class'> & { expires?: string };
  readonly text: string;
}

/** Rewrites the text, and each field that still has the value which Bindery took from the old note. */
function rewriteEntry(app: AppWithCatalog, { list, declared, path, source, drafts }: PromotedEntry, note: Note): void {
  const next = draftEntryFromNote(app, note, list, declared.entry.id);
  const changesTo = (part: keyof EntryDraftedFromNote['derived'], current: Table) =>
    Object.fromEntries(
      Object.entries<string | string[] | undefined>(next.derived[part]).filter(([name]) =>
        drafts.some(
          ({ derived }) => canonicalJson((derived[part] as Table)[name]) === canonicalJson(current[name] ?? null),
        ),
      ),
    );
  const updated = withUpdatedFrontMatter(path, source, changesTo('file', splitFrontMatter(source).fields));
  writeVaultFile(
    app,
    path,
    `${updated.slice(0, updated.length - bodyBelowFrontMatter(updated).body.length)}${next.body}\n`,
  );
  editEntry(app, list, declared.entry.id, (entry) => ({ ...entry, ...changesTo('entry', entry ?? {}) }), {});
}

function correctEntry(app: AppWithCatalog, key: string, note: Note, byAgent: boolean): NoteChangeEffect[] {
  const found = findPromotedEntry(app, key, allNotes(app));
  if (!found || 'outcome' in found) return found ? [found] : [];
  if (byAgent) {
    const command = `bindery memory add ${shellWord(oneLine(note.text))} --supersedes ${shellWord(note.id)}`;
    return [unchangedTargetEffect(key, 'an agent cannot change the catalog', `Tell the user, who can run: ${command}`)];
  }
  try {
    rewriteEntry(app, found, note);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const fix = `${error.fix} Then edit ${withTilde(found.path, app.machine.home)}.`;
    return [unchangedTargetEffect(key, error.message.replace(/\.$/, ''), fix)];
  }
  return [{ target: key, outcome: 'corrected', message: `${key} has the new text.` }];
}

/** The correction takes the place of a note and its repeats: in the core, and in each entry that was made of them. */
export function supersedeNote(app: AppWithCatalog, old: Note, correction: Correction, byAgent: boolean): AddedNote {
  const { folder, id, fields, text } = correction;
  const repeats = findDuplicatesOfNote(app, old).filter(({ path }) => path !== old.path);
  const keys = unique([old, ...repeats].flatMap(({ promotions }) => promotions));
  const core = planWarmCoreCorrection(app, [old, ...repeats], folder, {
    scope: folder.scope,
    class: fields.class,
    expires: fields.expires ?? null,
    text,
  });
  const superseded = { status: 'superseded', supersededBy: id };
  updateNoteFields(app, old, { ...superseded, coreLine: core.removed || undefined });
  updateReadableNotes(app, repeats, superseded);
  const status = core.isReplaced ? 'promoted' : 'active';
  const note = writeNote(
    app,
    folder,
    id,
    { status, ...fields, supersedes: old.id, promotedTo: promotedToFrontMatterValue(keys) },
    text,
  );
  core.write();
  // An agent must not get an entry withdrawn by making its note expire.
  if (keys.length && !byAgent) scheduleNoteExpiry(app, note);
  const effects = [...core.effects, ...keys.flatMap((key) => correctEntry(app, key, note, byAgent))];
  const left = effects.filter(({ outcome }) => outcome === 'left').map(({ message }) => message);
  return { ...note, effects, warning: left.join(' ') || undefined };
}
