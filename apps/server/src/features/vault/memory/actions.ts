import { expandPath, oneLine, withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  type AppWithCatalog,
  type TableCell,
  findParentLaunch,
  formatFixLine,
  indentLines,
  stdoutPaint,
  printResult,
  stripControlChars,
  formatTable,
  validateCommandOptions,
  viewRequestFromOptions,
  type ProfileAndProjectOptions,
} from '../../../core';
import { addNote } from './add-note';
import { archiveOutdatedNotes, archiveNote } from './archive';
import { listNotes } from './browse';
import { checkMemory } from './check';
import { ingestLogsAsNotes } from './ingest';
import { hasNoteExpired } from './notes';
import { promoteNote } from './promote';
import { consolidateNotes } from './reflect';
import { restoreNote } from './restore';
import { LogIngestRequest, NewNote, NoteFilter, NotePromotionRequest } from './schema';
import { formatAddedNote, formatArchivedNotes, formatNoteConsolidation, formatRestoredNote } from './text';

/** Inside a launch, the command uses that launch's session and, by default, its Profile. */
function viewerOf(app: Pick<App, 'db' | 'machine'>, options: ProfileAndProjectOptions) {
  const launch = findParentLaunch(app);
  return { ...viewRequestFromOptions(app, options), launch: launch?.id, profile: options.profile ?? launch?.profile };
}

export function memoryAddCommand(
  app: App,
  text: string,
  { json, tag: tags, source: sources, ...options }: ProfileAndProjectOptions & { tag?: string[]; source?: string[] },
): void {
  const request = validateCommandOptions(NewNote, { ...options, text, tags, sources, ...viewerOf(app, options) });
  printResult({ json }, addNote(app, request), formatAddedNote);
}

export const memoryListCommand = (
  app: App,
  { json, limit, ...options }: ProfileAndProjectOptions & { limit: number },
): void =>
  printResult(
    { json },
    listNotes(app, { limit, ...validateCommandOptions(NoteFilter, { ...options, ...viewerOf(app, options) }) }),
    ({ items, next, total }) => {
      const rows = items.map((note): TableCell[] => [
        [note.id, stdoutPaint.dim],
        note.scope,
        [
          note.status !== 'archived' && hasNoteExpired(app, note) ? 'expired' : note.status,
          note.status === 'promoted' ? stdoutPaint.green : stdoutPaint.dim,
        ],
        oneLine(note.text).slice(0, 100),
      ]);
      return (
        [
          ...formatTable(rows, [], ''),
          ...(next ? [stdoutPaint.dim(`There are ${total - items.length} more: raise --limit.`)] : []),
        ].join('\n') || 'Nothing has been noted.'
      );
    },
  );

export function ingestLogsCommand(app: App, folder: string, { json, ...options }: ProfileAndProjectOptions): void {
  const request = validateCommandOptions(LogIngestRequest, {
    ...options,
    path: expandPath(folder, app.machine.home, app.machine.cwd),
    ...viewerOf(app, options),
  });
  printResult({ json }, ingestLogsAsNotes(app, request), ({ added, known, skipped }) =>
    [
      `Noted ${plural(added, 'observation')}, and had ${known} already.`,
      ...skipped.map((why) => stdoutPaint.yellow(stripControlChars(`Skipped: ${why}`))),
    ].join('\n'),
  );
}

export const consolidateNotesCommand = (
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  options: ProfileAndProjectOptions,
): void => printResult(options, consolidateNotes(app), formatNoteConsolidation);

export function memoryPromoteCommand(
  app: AppWithCatalog,
  id: string,
  options: ProfileAndProjectOptions & { to: string; name?: string; keyword?: string[]; yes?: boolean },
): void {
  const promotion = validateCommandOptions(NotePromotionRequest, {
    to: options.to,
    name: options.name,
    keywords: options.keyword,
    confirm: options.yes,
  });
  printResult(options, promoteNote(app, id, promotion), ({ written, key, path, text, expires }) =>
    [
      stdoutPaint.bold(stripControlChars(withTilde(path, app.machine.home))),
      ...indentLines(text),
      written ? `${key ?? 'The line'} is added.` : `Nothing is written yet. To make this ${key}, add --yes.`,
      ...(expires
        ? [stdoutPaint.yellow(stripControlChars(`It is withdrawn when the note expires, at ${expires}.`))]
        : []),
    ].join('\n'),
  );
}

export const archiveNoteCommand = (app: AppWithCatalog, id: string, options: ProfileAndProjectOptions): void =>
  printResult(options, archiveNote(app, id), formatArchivedNotes);

export const memoryRestoreCommand = (app: AppWithCatalog, id: string, options: ProfileAndProjectOptions): void =>
  printResult(options, restoreNote(app, id), formatRestoredNote);

export const archiveOutdatedNotesCommand = (app: AppWithCatalog, options: ProfileAndProjectOptions): void =>
  printResult(options, archiveOutdatedNotes(app), formatArchivedNotes);

export function memoryCheckCommand(
  app: Pick<App, 'catalog' | 'db' | 'host' | 'machine'>,
  options: ProfileAndProjectOptions,
): void {
  const items = checkMemory(app);
  const lines = items.flatMap(({ path, message, fix }) => [
    stripControlChars(`${withTilde(path, app.machine.home)}: ${message}`),
    formatFixLine(stdoutPaint, fix),
  ]);
  printResult(options, { items, next: null }, () => lines.join('\n') || 'Every note is in order.');
  if (items.some(({ code }) => code !== 'encoding')) process.exitCode = 1;
}
