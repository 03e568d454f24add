import {
  expandPath,
  hashOf,
  isRelative,
  listItemsOf,
  readText,
  safeName,
  startsAtProject,
  type Table,
  walkFiles,
  withTilde,
} from '@bindery/engine';
import { durationSeconds } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { basename, join } from 'node:path';
import { Refusal } from '../../refusal';
import type { App } from '../../services/app';
import { compileView, type ExplainRequest } from '../../services/explain';
import { requireLaunch } from '../../services/launches/records';
import {
  bodyOf,
  changeVault,
  dayIn,
  redacted,
  refuseSecretText,
  withFrontMatter,
  writeWhole,
} from '../../services/vault';
import { fileStem } from '../../services/words';
import { classNamed, guessClass, type NoteClass } from './core';
import { notesOn, parseNote, requireNote } from './notes';
import { supersede } from './retire';
import type { Ingest, Ingested, NewNote, Note } from './schema';
import { isOpenTo, type Scope, type Shelf, shelfOf, shelvesFor } from './scopes';

const SHORT_LIVED = '7d';
const MAX_LOGS = 5000;
const BATCH = 100;

export type Reader = ExplainRequest & { readonly launch?: string };

export async function openShelves(app: App, { profile, harness, project, cwd, launch }: Reader): Promise<Shelf[]> {
  const compiled = await compileView(app, { profile, harness, project, cwd }, { trusted: true, guess: true });
  const session = launch === undefined ? undefined : requireLaunch(app, launch, 'launch').id;
  return shelvesFor(app, { profile: compiled.profile, place: compiled.view.project }, session).filter((shelf) =>
    isOpenTo(compiled, shelf),
  );
}

function shelfFor(shelves: readonly Shelf[], scope: Scope | undefined, noteClass: NoteClass): Shelf {
  const wanted = scope ? [scope] : noteClass === 'preference' ? ['user', 'project'] : ['project', 'user'];
  const [shelf] = wanted.flatMap((one) => shelves.find((candidate) => candidate.scope === one) ?? []);
  if (shelf) return shelf;
  throw new Refusal(422, {
    code: 'field-invalid',
    field: 'scope',
    message: `There is no ${wanted[0]} scope here.`,
    fix: 'The session scope needs a launch, the project scope a registered project, and the Profile must not exclude it.',
  });
}

/** A file for each note, so that writers never meet. */
function writeNote(app: App, shelf: Shelf, id: string, fields: Table, text: string): Note {
  const path = join(shelf.folder, 'hot', `${id}.md`);
  const content = withFrontMatter(
    { status: 'active', authoritative: false, created: app.machine.now().toISOString(), ...fields },
    text,
  );
  writeWhole(app, path, content);
  return parseNote(shelf, path, content);
}

export async function addNote(app: App, request: NewNote): Promise<Note> {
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
    const tookItsLine =
      replaced &&
      supersede(app, replaced, { scope: shelf.scope, class: noteClass, text, expires: expires ?? null }, shelf);
    const status = tookItsLine ? 'promoted' : 'active';
    return writeNote(app, shelf, id, { status, type, class: noteClass, tags, sources, expires, supersedes }, text);
  });
}

/** Each list item is an observation. Its class is the word before its colon, or that of the heading above it. */
const observationsIn = (log: string) =>
  listItemsOf(log).map(({ text: item, heading, line }) => {
    const [, label = '', text = item] =
      /^(?:\d\d:\d\d[\s:–—-]+)?(?:(insight|preference|procedure|tool[ -]pattern): *)?(\S.*)/i.exec(item) ?? [];
    return { text, line, class: classNamed(label) ?? classNamed(heading) ?? guessClass(text) };
  });

/** An item's id comes from its file's name and its text, so reading a folder again adds only what is new. */
export async function ingestLogs(app: App, { path: given, scope, ...reader }: Ingest): Promise<Ingested> {
  const { host } = app;
  const folder =
    isRelative(given) || startsAtProject(given) ? undefined : host.realpath(expandPath(given, host.home, '/'));
  if (!folder)
    throw new Refusal(422, {
      code: 'path-missing',
      field: 'path',
      message: 'There is no such folder.',
      fix: 'Give one that exists, starting with / or ~/.',
    });
  const shelves = await openShelves(app, reader);
  const known = new Set(shelves.flatMap((shelf) => notesOn(app, shelf).map(({ id }) => id)));
  const outcome: Ingested = { added: 0, known: 0, skipped: [] };
  for (const path of host.stat(folder)?.kind === 'file'
    ? [folder]
    : walkFiles(host, folder, (name) => name.endsWith('.md'), MAX_LOGS)) {
    const [log, source] = [readText(host, path), withTilde(path, host.home)];
    if (typeof log !== 'string') outcome.skipped.push(`${source} ${log.detail}.`);
    const found = typeof log === 'string' ? observationsIn(log) : [];
    const clean = await redacted(app, found);
    const fresh = found.flatMap((one, index) => {
      const id = `${fileStem(one.text)}-${hashOf([basename(path), one.text], 8)}`;
      if (clean[index]?.text !== one.text) outcome.skipped.push(`${source}:${one.line} seems to hold a secret.`);
      else if (known.has(id)) outcome.known++;
      else return known.add(id) && { ...one, id };
      return [];
    });
    const created = dayIn(/\d{4}-\d\d-\d\d/.exec(basename(path))?.[0]);
    for (let done = 0; done < fresh.length; done += BATCH)
      changeVault(app, 'memory', () => {
        for (const { id, text, line, class: noteClass } of fresh.slice(done, done + BATCH))
          writeNote(
            app,
            shelfFor(shelves, scope, noteClass),
            id,
            {
              type: 'episode',
              class: noteClass,
              tags: [],
              sources: [`${source}:${line}`],
              ...(created && { created }),
            },
            text,
          );
      });
    outcome.added += fresh.length;
  }
  return outcome;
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
