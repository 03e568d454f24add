import { safeName, withTilde } from '@bindery/engine';
import { durationSeconds } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { App } from '../../../core';
import { changeVault, writeWhole } from '../files';
import { bodyOf } from '../front-matter';
import { throwIfSecretText } from '../secrets';
import { fileStem } from '../words';
import { guessClass } from './classes';
import { memoryFolderOf } from './folders';
import { notesIn, requireNote, writeNote } from './notes';
import { chooseFolder, readableFolders } from './access';
import { supersede } from './archive';
import type { AddedNote, NewNote } from './schema';

const SHORT_LIVED = '7d';

export function addNote(app: App, request: NewNote): AddedNote {
  const {
    text,
    tags = [],
    launch,
    supersedes,
    class: noteClass = guessClass(text),
    type = launch ? 'episode' : 'input',
  } = request;
  throwIfSecretText(app, { text, tags, sources: request.sources });
  const replaced = supersedes === undefined ? undefined : requireNote(app, supersedes);
  const memory = chooseFolder(
    readableFolders(app, request),
    request.scope ?? (replaced?.scope === 'global' ? undefined : replaced?.scope),
    noteClass,
  );
  const ttl = request.ttl ?? (memory.scope === 'session' || type === 'working' ? SHORT_LIVED : undefined);
  const expires = ttl && new Date(app.machine.now().getTime() + durationSeconds(ttl) * 1000).toISOString();
  const sources = [...(request.sources ?? []), ...(launch ? [`launch:${launch}`] : [])];
  return changeVault(app, 'memory', () => {
    const id = `${fileStem(text)}-${randomBytes(3).toString('hex')}`;
    const { tookItsLine, warning } = replaced
      ? supersede(app, replaced, { scope: memory.scope, class: noteClass, text, expires: expires ?? null }, memory)
      : {};
    const status = tookItsLine ? 'promoted' : 'active';
    const note = writeNote(
      app,
      memory,
      id,
      { status, type, class: noteClass, tags, sources, expires, supersedes },
      text,
    );
    return { ...note, warning };
  });
}

/** The empty marker stays even if the user deletes the note, which must then not come back. */
export function seedUser(
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  { id, source, text }: { id: string; source: string; text: string },
): boolean {
  throwIfSecretText(app, { [source]: text });
  const memory = memoryFolderOf(app, 'user');
  const name = `seed-${safeName(id)}`;
  const marker = join(memory.folder, '.seeded', name);
  const { body } = bodyOf(text);
  return changeVault(app, 'memory', () => {
    if (!body.trim() || app.host.stat(marker) || notesIn(app, memory).some((note) => note.id === name)) return false;
    writeNote(
      app,
      memory,
      name,
      { type: 'input', class: 'insight', tags: ['seed'], sources: [withTilde(source, app.machine.home)] },
      body,
    );
    writeWhole(app, marker, '');
    return true;
  });
}
