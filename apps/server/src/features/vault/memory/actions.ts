import { expandPath, oneLine, withTilde } from '@bindery/engine';
import { plural, shellWord } from '@bindery/schema';
import {
  type App,
  type CatalogContext,
  type Cell,
  enclosingLaunch,
  fixLine,
  indented,
  paint,
  printResult,
  section,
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
import { promoteNote } from './promote';
import { consolidateNotes } from './reflect';
import {
  type AddedNote,
  type ArchiveResult,
  IngestRequest,
  NewNote,
  NoteFilter,
  PromoteRequest,
  type ConsolidationResult,
} from './schema';

/** Inside a launch, the command uses that launch's session and, by default, its Profile. */
function viewerOf(app: Pick<App, 'db' | 'machine'>, options: ViewerOptions) {
  const launch = enclosingLaunch(app);
  return { ...viewerFrom(app, options), launch: launch?.id, profile: options.profile ?? launch?.profile };
}

function addedText({ id, class: noteClass, scope, status, warning }: AddedNote): string {
  const next =
    status === 'promoted'
      ? 'It replaces the old line in the warm core.'
      : 'It is searchable now, and "bindery memory reflect" sends it to agents once it repeats.';
  return [
    stripControlChars(`Noted as ${id}: ${noteClass}, ${scope} scope. ${next}`),
    ...(warning ? [paint.yellow(stripControlChars(warning))] : []),
  ].join('\n');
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
    ({ items, next }) => {
      const rows = items.map((note): Cell[] => [
        [note.id, paint.dim],
        note.scope,
        [note.status, note.status === 'promoted' ? paint.green : paint.dim],
        oneLine(note.text).slice(0, 100),
      ]);
      return (
        [...table(rows, [], ''), ...(next ? [paint.dim('There are more: raise --limit.')] : [])].join('\n') ||
        'Nothing has been noted.'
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

const reflectionText = ({ promoted, merged, single, left, skills }: ConsolidationResult) =>
  [
    `${plural(promoted.length, 'line')} added to the warm core, ${plural(merged, 'repeat')} merged, and ${plural(single, 'note')} seen only once.`,
    ...table(
      promoted.map(({ scope, class: noteClass, seen, text }): Cell[] => [
        scope,
        noteClass,
        [`seen ${seen} times`, paint.dim],
        text,
      ]),
    ),
    ...section(paint, 'Left out', table(left.map(({ id, why }) => [id, why]))),
    ...section(
      paint,
      'These procedures could be skills',
      skills.flatMap(({ id, text }) => [
        ...indented(text),
        paint.dim(stripControlChars(`    bindery memory promote ${shellWord(id)} --to skill`)),
      ]),
    ),
  ].join('\n');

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
  printResult(options, promoteNote(app, id, promotion), ({ written, key, path, text }) =>
    [
      paint.bold(stripControlChars(withTilde(path, app.machine.home))),
      ...indented(text),
      written ? `${key ?? 'The line'} is added.` : `Nothing is written yet. To make this ${key}, add --yes.`,
    ].join('\n'),
  );
}

const archivedText = ({ archived }: ArchiveResult) =>
  [`Archived ${plural(archived.length, 'note')}.`, ...table(archived.map(({ id, why }) => [id, why]))].join('\n');

export const memoryForgetCommand = (
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  id: string,
  options: ViewerOptions,
): void => printResult(options, forgetNote(app, id), archivedText);

export const memoryMaintainCommand = (
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  options: ViewerOptions,
): void => printResult(options, archiveOutdatedNotes(app), archivedText);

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
