import { oneLine, safeName, unique, withTilde } from '@bindery/engine';
import { keyOf } from '@bindery/schema';
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { type App, type CatalogContext, editEntry } from '../../../core';
import { UserError } from '../../../system/user-error';
import { changeVault, vaultPath, writeVaultFile } from '../files';
import { withFrontMatter } from '../front-matter';
import { throwIfSecretText } from '../secrets';
import { fileNameFrom, wordsOf } from '../words';
import { folderOfNote, requireNote, updateNotesSkippingFaulty } from './notes';
import { repeatsOf } from './repeats';
import type { Note, PromoteRequest, PromoteResult } from './schema';
import {
  warmCorePath,
  parseWarmCoreLines,
  readWarmCoreForEdit,
  repeatKeyOf,
  whyNotInWarmCore,
  withWarmCoreLine,
} from './warm-core';

const LISTS = { knowledge: 'knowledge', directive: 'instructions', skill: 'skills' } as const;

function promoteToCore(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>, note: Note): PromoteResult {
  const folder = folderOfNote(app, note);
  const path = warmCorePath(folder);
  changeVault(app, 'memory', () => {
    const core = readWarmCoreForEdit(app, folder);
    if (!parseWarmCoreLines(core).some(({ text }) => repeatKeyOf(text) === repeatKeyOf(note.text))) {
      const why = whyNotInWarmCore(core, note);
      if (why)
        throw new UserError('conflict', {
          code: 'core-refused',
          message: `This cannot go into the core: ${why}.`,
          fix: `Promote it to knowledge, or edit ${path}.`,
        });
      writeVaultFile(app, path, withWarmCoreLine(core, note.class, note.text));
    }
    updateNotesSkippingFaulty(app, repeatsOf(app, note), { status: 'promoted' });
  });
  return { written: true, key: null, path, text: oneLine(note.text) };
}

function draftEntry(
  app: Pick<App, 'machine'>,
  { text, id, tags }: Note,
  { to, name: wanted, keywords }: PromoteRequest,
) {
  const name = safeName(wanted ?? fileNameFrom(text)).replaceAll('_', '-');
  const description = oneLine(text).slice(0, 200);
  if (to === 'skill') {
    const path = vaultPath(app, 'skills', name, 'SKILL.md');
    const body = `# ${name}\n\n## Steps\n\n${text}\n\n<!-- Add when to use this, and how to tell that it worked. -->`;
    return { path, entry: { id: name, path: dirname(path) }, text: withFrontMatter({ name, description }, body) };
  }
  const path = vaultPath(app, to === 'knowledge' ? 'knowledge' : 'directives', `${name}.md`);
  const entry =
    to === 'knowledge'
      ? { description }
      : { load: 'on-demand', keywords: keywords ?? (tags.length ? tags : unique(wordsOf(text)).slice(0, 3)) };
  return {
    path,
    entry: { id: name, path, ...entry },
    text: withFrontMatter(
      { type: 'distilled', tags, sources: [`note:${id}`], created: app.machine.now().toISOString() },
      text,
    ),
  };
}

/** The project or Profile that the note belongs to, which also gets the new entry. Undefined for the user scope. */
function ownerOf(app: Pick<App, 'catalog'>, { scope, owner }: Note) {
  const list = scope === 'project' ? 'projects' : 'profiles';
  const id =
    scope === 'user'
      ? undefined
      : app.catalog.current.all(list).find(({ entry }) => safeName(entry.id) === owner)?.entry.id;
  return id === undefined ? undefined : ({ list, id } as const);
}

/** Promotion to knowledge, a directive or a skill adds an authoritative entry to the catalog, so it needs `confirm`. */
export function promoteNote(app: CatalogContext, id: string, promotion: PromoteRequest): PromoteResult {
  const note = requireNote(app, id);
  throwIfSecretText(app, { [note.path]: note.text });
  if (promotion.to === 'core') return promoteToCore(app, note);
  const list = LISTS[promotion.to];
  const { path, entry, text } = draftEntry(app, note, promotion);
  const key = keyOf(list, entry.id);
  const throwIfTaken = () => {
    if (app.host.stat(path) || app.catalog.current.byKey.has(key))
      throw new UserError('conflict', {
        code: 'duplicate-id',
        field: 'name',
        message: `${key} exists already.`,
        fix: 'Give another name.',
      });
  };
  throwIfTaken();
  if (!promotion.confirm) return { written: false, key, path, text };

  changeVault(app, 'memory', () => {
    throwIfTaken();
    writeVaultFile(app, path, text);
  });
  const owner = ownerOf(app, note);
  try {
    editEntry(
      app,
      list,
      entry.id,
      () => ({ ...entry, path: withTilde(entry.path, app.machine.home), global: note.scope === 'user' || undefined }),
      { ifNoneMatch: '*' },
    );
    if (owner?.list === 'projects')
      editEntry(
        app,
        'projects',
        owner.id,
        (project) => ({ ...project, [list]: [...(project?.[list] ?? []), entry.id] }),
        {},
      );
    if (owner?.list === 'profiles')
      editEntry(
        app,
        'profiles',
        owner.id,
        (profile) => ({ ...profile, include: [...(profile?.include ?? []), key] }),
        {},
      );
  } catch (error) {
    if (!app.catalog.current.byKey.has(key)) rmSync(path);
    else if (error instanceof UserError)
      throw new UserError('conflict', {
        code: 'read-only',
        message: `${key} was made, but could not be added to ${owner?.id}. ${error.message}`,
        fix: 'Add it there yourself.',
      });
    throw error;
  }
  changeVault(app, 'memory', () => updateNotesSkippingFaulty(app, repeatsOf(app, note), { promotedTo: key }));
  return { written: true, key, path, text };
}
