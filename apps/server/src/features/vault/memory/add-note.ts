import { safeName, unique, withTilde } from '@bindery/engine';
import { durationSeconds } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { App } from '../../../core';
import { notFoundError } from '../../../system/user-error';
import { changeVaultUnderLock, writeVaultFile } from '../files';
import { bodyBelowFrontMatter } from '../front-matter';
import { throwIfTextHoldsSecret } from '../secrets';
import { fileNameFromText } from '../words';
import { chooseMemoryFolderForNote, readableMemoryFolders } from './access';
import { guessNoteClass, type NoteClass } from './classes';
import { supersedeNote } from './correct';
import { memoryFolderOf } from './folders';
import { requireLatestNote } from './lookup';
import { folderOfNote, hasNoteExpired, readNotesInFolder, writeNote } from './notes';
import type { AddedNote, NewNote, Note } from './schema';

const SHORT_TTL = '7d';

/** A correction stays where its note is, whichever project or Profile it comes from, unless it names another scope. */
function folderFor(app: App, request: NewNote, noteClass: NoteClass, old: Note | undefined, byAgent: boolean) {
  const readable = readableMemoryFolders(app, request);
  const own = old && folderOfNote(app, old);
  if (old && byAgent && !readable.some(({ dir }) => dir === own?.dir))
    throw notFoundError('note', old.id, { fix: 'Find its id with recall.' });
  return own && (byAgent || (request.scope ?? own.scope) === own.scope)
    ? own
    : chooseMemoryFolderForNote(readable, request.scope, noteClass);
}

function expiryOf(app: App, ttl: string | undefined, isShortLived: boolean, old: Note | undefined) {
  if (!ttl && old?.expires && !hasNoteExpired(app, old)) return old.expires;
  const lasts = ttl ?? (isShortLived ? SHORT_TTL : undefined);
  return lasts && new Date(app.machine.now().getTime() + durationSeconds(lasts) * 1000).toISOString();
}

/** An agent corrects only the notes that it may read, cannot move them, and never changes the catalog. */
export function addNote(app: App, request: NewNote, { byAgent = false } = {}): AddedNote {
  const { text, launch, supersedes } = request;
  throwIfTextHoldsSecret(app, { text, tags: request.tags, sources: request.sources });
  return changeVaultUnderLock(app, 'memory', () => {
    const old = supersedes === undefined ? undefined : requireLatestNote(app, supersedes, request.hash);
    const noteClass = request.class ?? old?.class ?? guessNoteClass(text);
    const type = request.type ?? old?.type ?? (launch ? 'episode' : 'input');
    const folder = folderFor(app, request, noteClass, old, byAgent);
    const isShortLived = folder.scope === 'session' || type === 'working';
    const fields = {
      type,
      class: noteClass,
      tags: request.tags ?? old?.tags ?? [],
      sources: unique([...(request.sources ?? old?.sources ?? []), ...(launch ? [`launch:${launch}`] : [])]),
      expires: expiryOf(app, request.ttl, isShortLived, folder.scope === old?.scope ? old : undefined),
    };
    const id = `${fileNameFromText(text)}-${randomBytes(3).toString('hex')}`;
    return old
      ? supersedeNote(app, old, { folder, id, fields, text }, byAgent)
      : { ...writeNote(app, folder, id, fields, text), effects: [] };
  });
}

/**
 * Stores a text as a note in the user scope, once. An empty marker file records that, so that a note which the user has
 * deleted is not added again.
 */
export function addUserNoteOnce(
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  { id, source, text }: { id: string; source: string; text: string },
): boolean {
  throwIfTextHoldsSecret(app, { [source]: text });
  const folder = memoryFolderOf(app, 'user');
  const name = `seed-${safeName(id)}`;
  const marker = join(folder.dir, '.seeded', name);
  const { body } = bodyBelowFrontMatter(text);
  return changeVaultUnderLock(app, 'memory', () => {
    if (!body.trim() || app.host.stat(marker) || readNotesInFolder(app, folder).some((note) => note.id === name))
      return false;
    writeNote(
      app,
      folder,
      name,
      { type: 'input', class: 'insight', tags: ['seed'], sources: [withTilde(source, app.machine.home)] },
      body,
    );
    writeVaultFile(app, marker, '');
    return true;
  });
}
