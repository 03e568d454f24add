import { safeName, withTilde } from '@bindery/engine';
import { durationSeconds } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { App } from '../../../core/app';
import { changeVault, writeWhole } from '../files';
import { bodyOf } from '../front-matter';
import { refuseSecretText } from '../secrets';
import { fileStem } from '../words';
import { guessClass } from './core';
import { notesOn, requireNote, writeNote } from './notes';
import { openShelves, shelfFor } from './reader';
import { supersede } from './retire';
import type { AddedNote, NewNote } from './schema';
import { shelfOf } from './scopes';

const SHORT_LIVED = '7d';

export async function addNote(app: App, request: NewNote): Promise<AddedNote> {
  const {
    text,
    tags = [],
    launch,
    supersedes,
    class: noteClass = guessClass(text),
    type = launch ? 'episode' : 'input',
  } = request;
  await refuseSecretText(app, { text, tags, sources: request.sources });
  const replaced = supersedes === undefined ? undefined : requireNote(app, supersedes);
  const shelf = shelfFor(
    await openShelves(app, request),
    request.scope ?? (replaced?.scope === 'global' ? undefined : replaced?.scope),
    noteClass,
  );
  const ttl = request.ttl ?? (shelf.scope === 'session' || type === 'working' ? SHORT_LIVED : undefined);
  const expires = ttl && new Date(app.machine.now().getTime() + durationSeconds(ttl) * 1000).toISOString();
  const sources = [...(request.sources ?? []), ...(launch ? [`launch:${launch}`] : [])];
  return changeVault(app, 'memory', () => {
    const id = `${fileStem(text)}-${randomBytes(3).toString('hex')}`;
    const { tookItsLine, warning } = replaced
      ? supersede(app, replaced, { scope: shelf.scope, class: noteClass, text, expires: expires ?? null }, shelf)
      : {};
    const status = tookItsLine ? 'promoted' : 'active';
    const note = writeNote(
      app,
      shelf,
      id,
      { status, type, class: noteClass, tags, sources, expires, supersedes },
      text,
    );
    return { ...note, warning };
  });
}

/** The empty marker stays even if the user deletes the note, which must then not come back. */
export async function seedUser(
  app: App,
  { id, source, text }: { id: string; source: string; text: string },
): Promise<boolean> {
  await refuseSecretText(app, { [source]: text });
  const shelf = shelfOf(app, 'user');
  const name = `seed-${safeName(id)}`;
  const marker = join(shelf.folder, '.seeded', name);
  const { body } = bodyOf(text);
  return changeVault(app, 'memory', () => {
    if (!body.trim() || app.host.stat(marker) || notesOn(app, shelf).some((note) => note.id === name)) return false;
    writeNote(
      app,
      shelf,
      name,
      { type: 'input', class: 'insight', tags: ['seed'], sources: [withTilde(source, app.machine.home)] },
      body,
    );
    writeWhole(app, marker, '');
    return true;
  });
}
