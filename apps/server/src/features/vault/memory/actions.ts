import { expandPath, oneLine, withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  type CatalogContext,
  type Cell,
  enclosingLaunch,
  fixLine,
  indented,
  paint,
  printResult,
  stripControlChars,
  table,
  validateOptions,
  viewerFrom,
  type ViewerOptions,
} from '../../../core';
import { addNote } from './add-note';
import { archiveOutdatedNotes, forgetNote } from './archive';
import { listNotes } from './browse';
import { checkMemory } from './check';
import { ingestLogs } from './ingest';
import { hasExpired } from './notes';
import { promoteNote } from './promote';
import { consolidateNotes } from './reflect';
import { restoreNote } from './restore';
import { IngestRequest, NewNote, NoteFilter, PromoteRequest } from './schema';
import { addedText, archivedText, reflectionText, restoredText } from './text';

/** Inside a launch, the command uses that launch's session and, by default, its Profile. */
function viewerOf(app: Pick<App, 'db' | 'machine'>, options: ViewerOptions) {
  const launch = enclosingLaunch(app);
  return { ...viewerFrom(app, options), launch: launch?.id, profile: options.profile ?? launch?.profile };
}

export function memoryAddCommand(
  app: App,
  text: string,
  { json, tag: tags, source: sources, ...options }: ViewerOptions & { tag?: string[]; source?: string[] },
): void {
  const request = validateOptions(NewNote, { ...options, text, tags, sources, ...viewerOf(app, options) });
  printResult({ json }, addNote(app, request), addedText);
}

export const memoryListCommand = (app: App, { json, limit, ...options }: ViewerOptions & { limit: number }): void =>
  printResult(
    { json },
    listNotes(app, { limit, ...validateOptions(NoteFilter, { ...options, ...viewerOf(app, options) }) }),
    ({ items, next, total }) => {
      const rows = items.map((note): Cell[] => [
        [note.id, paint.dim],
        note.scope,
        [
          note.status !== 'archived' && hasExpired(app, note) ? 'expired' : note.status,
          note.status === 'promoted' ? paint.green : paint.dim,
        ],
        oneLine(note.text).slice(0, 100),
      ]);
      return (
        [
          ...table(rows, [], ''),
          ...(next ? [paint.dim(`There are ${total - items.length} more: raise --limit.`)] : []),
        ].join('\n') || 'Nothing has been noted.'
      );
    },
  );

export function memoryIngestCommand(app: App, folder: string, { json, ...options }: ViewerOptions): void {
  const request = validateOptions(IngestRequest, {
    ...options,
    path: expandPath(folder, app.machine.home, app.machine.cwd),
    ...viewerOf(app, options),
  });
  printResult({ json }, ingestLogs(app, request), ({ added, known, skipped }) =>
    [
      `Noted ${plural(added, 'observation')}, and had ${known} already.`,
      ...skipped.map((why) => paint.yellow(stripControlChars(`Skipped: ${why}`))),
    ].join('\n'),
  );
}

export const memoryReflectCommand = (
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  options: ViewerOptions,
): void => printResult(options, consolidateNotes(app), reflectionText);

export function memoryPromoteCommand(
  app: CatalogContext,
  id: string,
  options: ViewerOptions & { to: string; name?: string; keyword?: string[]; yes?: boolean },
): void {
  const promotion = validateOptions(PromoteRequest, {
    to: options.to,
    name: options.name,
    keywords: options.keyword,
    confirm: options.yes,
  });
  printResult(options, promoteNote(app, id, promotion), ({ written, key, path, text, expires }) =>
    [
      paint.bold(stripControlChars(withTilde(path, app.machine.home))),
      ...indented(text),
      written ? `${key ?? 'The line'} is added.` : `Nothing is written yet. To make this ${key}, add --yes.`,
      ...(expires ? [paint.yellow(stripControlChars(`It is withdrawn when the note expires, at ${expires}.`))] : []),
    ].join('\n'),
  );
}

export const memoryForgetCommand = (app: CatalogContext, id: string, options: ViewerOptions): void =>
  printResult(options, forgetNote(app, id), archivedText);

export const memoryRestoreCommand = (app: CatalogContext, id: string, options: ViewerOptions): void =>
  printResult(options, restoreNote(app, id), restoredText);

export const memoryMaintainCommand = (app: CatalogContext, options: ViewerOptions): void =>
  printResult(options, archiveOutdatedNotes(app), archivedText);

export function memoryCheckCommand(
  app: Pick<App, 'catalog' | 'db' | 'host' | 'machine'>,
  options: ViewerOptions,
): void {
  const items = checkMemory(app);
  const lines = items.flatMap(({ path, message, fix }) => [
    stripControlChars(`${withTilde(path, app.machine.home)}: ${message}`),
    fixLine(paint, fix),
  ]);
  printResult(options, { items, next: null }, () => lines.join('\n') || 'Every note is in order.');
  if (items.some(({ code }) => code !== 'encoding')) process.exitCode = 1;
}
