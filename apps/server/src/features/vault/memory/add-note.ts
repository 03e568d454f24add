import { safeName, withTilde } from '@bindery/engine';
import { durationSeconds } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { App } from '../../../core';
import { changeVault, writeVaultFile } from '../files';
import { bodyOf } from '../front-matter';
import { throwIfSecretText } from '../secrets';
import { fileNameFrom } from '../words';
import { chooseFolder, readableFolders } from './access';
import { supersedeNote } from './archive';
import { guessNoteClass } from './classes';
import { memoryFolderOf } from './folders';
import { notesIn, requireNote, writeNote } from './notes';
import type { AddedNote, NewNote } from './schema';

const SHORT_TTL = '7d';

export function addNote(app: App, request: NewNote): AddedNote {
  const {
    text,
    tags = [],
    launch,
    supersedes,
    class: noteClass = guessNoteClass(text),
    type = launch ? 'episode' : 'input',
  } = request;
  throwIfSecretText(app, { text, tags, sources: request.sources });
  const replaced = supersedes === undefined ? undefined : requireNote(app, supersedes);
  const folder = chooseFolder(
    readableFolders(app, request),
    request.scope ?? (replaced?.scope === 'global' ? undefined : replaced?.scope),
    noteClass,
  );
  const ttl = request.ttl ?? (folder.scope === 'session' || type === 'working' ? SHORT_TTL : undefined);
  const expires = ttl && new Date(app.machine.now().getTime() + durationSeconds(ttl) * 1000).toISOString();
  const sources = [...(request.sources ?? []), ...(launch ? [`launch:${launch}`] : [])];
  return changeVault(app, 'memory', () => {
    const id = `${fileNameFrom(text)}-${randomBytes(3).toString('hex')}`;
    const { replacedCoreLine, warning } = replaced
      ? supersedeNote(app, replaced, { scope: folder.scope, class: noteClass, text, expires: expires ?? null }, folder)
      : {};
    const status = replacedCoreLine ? 'promoted' : 'active';
    const note = writeNote(
      app,
      folder,
      id,
      { status, type, class: noteClass, tags, sources, expires, supersedes },
      text,
    );
    return { ...note, warning };
  });
}

/**
 * Stores a text as a note in the user scope, once. An empty marker file records that, so that a note which the user has
 * deleted is not added again.
 */
export function seedUserMemory(
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  { id, source, text }: { id: string; source: string; text: string },
): boolean {
  throwIfSecretText(app, { [source]: text });
  const folder = memoryFolderOf(app, 'user');
  const name = `seed-${safeName(id)}`;
  const marker = join(folder.dir, '.seeded', name);
  const { body } = bodyOf(text);
  return changeVault(app, 'memory', () => {
    if (!body.trim() || app.host.stat(marker) || notesIn(app, folder).some((note) => note.id === name)) return false;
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
