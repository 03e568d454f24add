import {
  asString,
  BoundedCache,
  hashOf,
  isMarkdown,
  readText,
  splitFrontMatter,
  type Table,
  walkFiles,
} from '@bindery/engine';
import { basename, join } from 'node:path';
import type { App } from '../../../core';
import { statSignature } from '../../../system/host';
import { UserError } from '../../../system/user-error';
import { readVaultFileForEdit, writeVaultFile } from '../files';
import {
  type FrontMatterChanges,
  parseFrontMatterDate,
  parseFrontMatterList,
  parseFrontMatterTags,
  withFrontMatter,
  withUpdatedFrontMatter,
} from '../front-matter';
import { guessNoteClass, parseNoteClass } from './classes';
import { allMemoryFolders, type MemoryFolder, memoryFolderOf } from './folders';
import { createSymlinkGuard } from './links';
import { type Note, NoteStatus, NoteType } from './schema';
import { warmCorePath } from './warm-core';

const MAX_NOTES = 100_000;

const parsed = new BoundedCache<{ signature: string; note: Note | undefined }>(2 * MAX_NOTES);

/** Every Markdown file in the folder. Check each with `createSymlinkGuard` before reading it. */
export const markdownFilesIn = ({ host }: Pick<App, 'host'>, { dir }: MemoryFolder): string[] =>
  walkFiles(host, dir, isMarkdown, MAX_NOTES);

const MANY_NOTES = 100;

/** Most work on notes reads them all, and cannot pause. Counting stops at the folder that makes them many. */
export function hasManyNotes({ app }: { app: Pick<App, 'host' | 'machine'> }): boolean {
  let count = 0;
  return allMemoryFolders(app).some(({ dir }) =>
    [dir, `${dir}/hot`, `${dir}/archive`].some((folder) => (count += app.host.list(folder).length) > MANY_NOTES),
  );
}

/** Whatever is missing gets a default, so that a note written by hand counts like any other. */
function parseNote({ scope, owner, dir }: MemoryFolder, path: string, source: string): Note {
  const { fields, body } = splitFrontMatter(source);
  const text = body.trim();
  const promotions = parseFrontMatterList(fields.promotedTo);
  const time = (value: unknown) =>
    /^\d{4}-\d\d-\d\dT/.test(asString(value) ?? '') ? String(value) : (parseFrontMatterDate(value) ?? null);
  return {
    id: basename(path, '.md'),
    path,
    scope,
    owner,
    type: NoteType.catch('input').parse(fields.type),
    status: path.startsWith(`${dir}/archive/`) ? 'archived' : NoteStatus.catch('active').parse(fields.status),
    class: parseNoteClass(asString(fields.class) ?? '') ?? guessNoteClass(text),
    tags: parseFrontMatterTags(fields),
    sources: parseFrontMatterList(fields.sources),
    created: time(fields.created ?? fields.date),
    expires: time(fields.expires),
    promotedTo: promotions.at(-1) ?? null,
    promotions,
    supersedes: parseFrontMatterList(fields.supersedes)[0] ?? null,
    supersededBy: parseFrontMatterList(fields.supersededBy)[0] ?? null,
    hash: hashOf(text, 12),
    authoritative: false,
    text,
  };
}

/** A file is parsed again only when it has changed. */
export function readNotesInFolder(app: Pick<App, 'files' | 'host' | 'machine'>, folder: MemoryFolder): Note[] {
  // So that the dashboard hears of a new note.
  for (const path of [folder.dir, `${folder.dir}/hot`, `${folder.dir}/archive`]) app.files.watch(path);

  return markdownFilesIn(app, folder)
    .filter(createSymlinkGuard(app, folder))
    .flatMap((path) => {
      const signature = statSignature(path);
      if (parsed.get(path)?.signature !== signature) {
        const text = path === warmCorePath(folder) ? undefined : readText(app.host, path);
        parsed.set(path, { signature, note: typeof text === 'string' ? parseNote(folder, path, text) : undefined });
      }
      return parsed.get(path)?.note ?? [];
    });
}

export const folderOfNote = (app: Pick<App, 'machine'>, { scope, owner }: Note): MemoryFolder =>
  memoryFolderOf(app, scope, owner);

export const hasNoteExpired = ({ machine }: Pick<App, 'machine'>, { expires }: Note): boolean =>
  expires !== null && new Date(expires) <= machine.now();

/** It is neither superseded, archived nor expired. */
export const isNoteActive = (app: Pick<App, 'machine'>, note: Note): boolean =>
  ['active', 'promoted'].includes(note.status) && !hasNoteExpired(app, note);

export const allNotes = (app: Pick<App, 'files' | 'host' | 'machine'>): Note[] =>
  allMemoryFolders(app).flatMap((folder) => readNotesInFolder(app, folder));

/** A single key is written as plain text, which is what earlier releases read. */
export const promotedToFrontMatterValue = (keys: string[]): string | string[] | undefined =>
  keys.length > 1 ? keys : keys[0];

export function updateNoteFields(app: Pick<App, 'host'>, { path }: Note, changes: FrontMatterChanges): void {
  writeVaultFile(
    app,
    path,
    withUpdatedFrontMatter(path, readVaultFileForEdit(app.host, path) ?? '', { authoritative: false, ...changes }),
  );
}

/** Each note has its own file, so that two agents can add notes at the same time. */
export function writeNote(
  app: Pick<App, 'host' | 'machine'>,
  folder: MemoryFolder,
  id: string,
  fields: Table,
  text: string,
): Note {
  const path = join(folder.dir, 'hot', `${id}.md`);
  const content = withFrontMatter(
    { status: 'active', authoritative: false, created: app.machine.now().toISOString(), ...fields },
    text,
  );
  writeVaultFile(app, path, content);
  return parseNote(folder, path, content);
}

/** Skips any note whose front matter is broken. "bindery memory check" reports those. */
export function updateReadableNotes(app: Pick<App, 'host'>, notes: readonly Note[], changes: FrontMatterChanges): void {
  for (const note of notes)
    try {
      updateNoteFields(app, note, changes);
    } catch (error) {
      if (!(error instanceof UserError && error.code === 'file-unreadable')) throw error;
    }
}
