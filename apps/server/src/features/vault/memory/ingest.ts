import {
  expandPath,
  followLinks,
  hashOf,
  isInside,
  isMarkdown,
  isRelative,
  listItemsOf,
  readText,
  startsAtProject,
  walkFiles,
  withTilde,
} from '@bindery/engine';
import { basename } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { changeVaultUnderLock } from '../files';
import { parseFrontMatterDate } from '../front-matter';
import { redactSecretsInValue } from '../secrets';
import { fileNameFromText } from '../words';
import { chooseMemoryFolderForNote, readableMemoryFolders } from './access';
import { guessNoteClass, parseNoteClass } from './classes';
import type { MemoryFolder, MemoryScope } from './folders';
import { readNotesInFolder, writeNote } from './notes';
import type { LogIngestRequest, LogIngestResult } from './schema';

const MAX_LOGS = 5000;
const BATCH = 100;

/** Each list item is an observation. Its class is the word before its colon, or that of the heading above it. */
const observationsIn = (log: string) =>
  listItemsOf(log).map(({ text: item, heading, line }) => {
    const [, label = '', text = item] =
      /^(?:\d\d:\d\d[\s:–—-]+)?(?:(insight|preference|procedure|tool[ -]pattern): *)?(\S.*)/i.exec(item) ?? [];
    return { text, line, class: parseNoteClass(label) ?? parseNoteClass(heading) ?? guessNoteClass(text) };
  });

type Observation = ReturnType<typeof observationsIn>[number] & { readonly id: string };

function writeObservations(
  app: Pick<App, 'events' | 'host' | 'machine'>,
  folders: readonly MemoryFolder[],
  scope: MemoryScope | undefined,
  log: string,
  observations: readonly Observation[],
): void {
  const created = parseFrontMatterDate(/\d{4}-\d\d-\d\d/.exec(basename(log))?.[0]);
  const write = ({ id, text, line, class: noteClass }: Observation) => {
    const sources = [`${withTilde(log, app.host.home)}:${line}`];
    const fields = { type: 'episode', class: noteClass, tags: [], sources, ...(created && { created }) };
    writeNote(app, chooseMemoryFolderForNote(folders, scope, noteClass), id, fields, text);
  };
  // In batches, so that other writers get their turn.
  for (let done = 0; done < observations.length; done += BATCH)
    changeVaultUnderLock(app, 'memory', () => observations.slice(done, done + BATCH).forEach(write));
}

/** An item's id comes from its file's name and its text, so reading a folder again adds only what is new. */
export function ingestLogsAsNotes(app: App, { path: given, scope, ...viewer }: LogIngestRequest): LogIngestResult {
  const { host } = app;
  const logFolder =
    isRelative(given) || startsAtProject(given) ? undefined : host.realpath(expandPath(given, host.home, '/'));
  if (!logFolder)
    throw new UserError('invalid', {
      code: 'path-missing',
      field: 'path',
      message: 'There is no such folder.',
      fix: 'Give one that exists, starting with / or ~/.',
    });
  const folders = readableMemoryFolders(app, viewer);
  const known = new Set(folders.flatMap((folder) => readNotesInFolder(app, folder).map(({ id }) => id)));
  const outcome: LogIngestResult = { added: 0, known: 0, skipped: [] };
  const logs = host.stat(logFolder)?.kind === 'file' ? [logFolder] : walkFiles(host, logFolder, isMarkdown, MAX_LOGS);
  for (const path of logs) {
    const log = isInside(followLinks(host, path), logFolder)
      ? readText(host, path)
      : { detail: 'is a link that leads out of the folder' };
    const source = withTilde(path, host.home);
    if (typeof log !== 'string') {
      outcome.skipped.push(`${source} ${log.detail}.`);
      continue;
    }
    const found = observationsIn(log);
    const clean = redactSecretsInValue(app, found);
    const fresh: Observation[] = [];
    for (const [index, one] of found.entries()) {
      const id = `${fileNameFromText(one.text)}-${hashOf([basename(path), one.text], 8)}`;
      if (clean[index]?.text !== one.text) outcome.skipped.push(`${source}:${one.line} seems to hold a secret.`);
      else if (known.has(id)) outcome.known++;
      else fresh.push({ ...one, id });
      known.add(id);
    }
    writeObservations(app, folders, scope, path, fresh);
    outcome.added += fresh.length;
  }
  return outcome;
}
