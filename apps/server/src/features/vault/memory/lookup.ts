import { shellWord, suggest } from '@bindery/schema';
import { basename } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { throwIfEditedSinceRead } from '../files';
import { allNotes } from './notes';
import type { Note } from './schema';

type Reader = Pick<App, 'files' | 'host' | 'machine'>;

/**
 * A note that Bindery may change, by its own id or by the one that search gives it. It is found by listing, so that no
 * id can name a file elsewhere.
 */
export function requireNote(app: Reader, given: string, { archived = false } = {}): Note {
  const id = given.startsWith('memory:') ? basename(given, '.md') : given;
  const notes = allNotes(app);
  const candidates = notes.filter(({ status }) => (status === 'archived') === archived);
  const [note, other] = candidates.filter((one) => one.id === id);
  if (!note) {
    const list = `List them with "bindery memory list${archived ? ' --status archived' : ''}".`;
    const known = candidates.map((one) => one.id);
    throw new UserError('not-found', {
      code: 'note-unknown',
      message: `There is no note "${id}" ${archived ? 'in' : 'outside'} the archive.`,
      fix:
        !archived && notes.some((one) => one.id === id)
          ? `Restore it first: bindery memory restore ${shellWord(id)}`
          : suggest(id, known, list),
    });
  }
  if (other)
    throw new UserError('conflict', {
      code: 'duplicate-id',
      message: `${note.path} and ${other.path} have the same name.`,
      fix: 'Rename one.',
    });
  if (note.scope === 'global')
    throw new UserError('conflict', {
      code: 'read-only',
      message: 'The global scope is read-only.',
      fix: `Edit ${note.path} yourself.`,
    });
  return note;
}

/** The newest correction of a note, or of its corrections, that is not in the archive. */
export function latestCorrectionOf(notes: readonly Note[], note: Note): Note | undefined {
  const chain = [note];
  // A file can be edited into a circle.
  for (const { id, supersededBy } of chain) {
    const next = notes.find((one) => (one.id === supersededBy || one.supersedes === id) && !chain.includes(one));
    if (next) chain.push(next);
  }
  return chain.slice(1).findLast(({ status }) => status !== 'archived');
}

/** For a correction or a promotion, which must not bring back words that have been corrected since. */
export function requireLatestNote(app: Reader, id: string, seenHash: string | undefined): Note {
  const note = requireNote(app, id);
  if (note.status === 'superseded') {
    const latest = latestCorrectionOf(allNotes(app), note);
    throw new UserError('conflict', {
      code: 'note-superseded',
      message: `${note.id} has been superseded${latest ? ` by ${latest.id}` : ''}.`,
      fix: latest ? `Use ${latest.id} in its place.` : 'If it holds after all, note it again.',
    });
  }
  throwIfEditedSinceRead(note.path, note.hash, seenHash);
  return note;
}
