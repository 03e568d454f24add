// core.md: one list item for each thing remembered, under the heading of its class. The user may edit it freely.
import { listItemsOf, oneLine, type ReadFailure, readText, unreadable } from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { readVaultFileForEdit } from '../files';
import { withFrontMatter } from '../front-matter';
import { inflectionKeyOf, significantWordsOf } from '../words';
import { NOTE_CLASS_HEADINGS, type NoteClass, parseNoteClass } from './classes';
import type { MemoryFolder } from './folders';
import { FORBIDDEN_SYMLINK_MESSAGE, createSymlinkGuard } from './links';
import type { Note } from './schema';

export const MAX_WARM_CORE_LINES = 100;
const MAX_LINE_CHARACTERS = 500;

export const warmCorePath = ({ dir }: MemoryFolder): string => join(dir, 'core.md');

const IGNORED_WORDS = new Set('a an the is are user please i 的 了 用户 请'.split(' '));
/** Symbols that change a note's meaning: comparisons, question marks, ~ and command-line flags, whose case is kept. */
const SIGNS = /[<>=≤≥≠?？~]|!=|(?<![\w-])--?\w+/g;

/**
 * Two notes repeat each other if they have the same key: the same words and signs in the same order. A looser rule
 * would merge a sentence with its opposite.
 */
export const duplicateKeyOfNoteText = (text: string): string =>
  [...significantWordsOf(text, IGNORED_WORDS).map(inflectionKeyOf), ...(text.match(SIGNS) ?? [])].join(' ') ||
  oneLine(text);

export const parseWarmCoreLines = (core: string) =>
  listItemsOf(core).map(({ heading, ...item }) => ({ ...item, class: parseNoteClass(heading) ?? 'insight' }));

const emptyCore = (now: Date): string =>
  withFrontMatter(
    { type: 'distilled', status: 'active', authoritative: false, created: now.toISOString() },
    '# Warm core',
  );

export const withWarmCoreLine = (core: string, noteClass: NoteClass, text: string): string =>
  withWarmCoreItem(core, noteClass, `- ${oneLine(text)}`);

export function withWarmCoreItem(core: string, noteClass: NoteClass, item: string): string {
  const last = parseWarmCoreLines(core).findLast((one) => one.class === noteClass)?.lastLine;
  return last
    ? core.split('\n').toSpliced(last, 0, item).join('\n')
    : `${core.trimEnd()}\n\n## ${NOTE_CLASS_HEADINGS[noteClass]}\n\n${item}\n`;
}

const linesSaying = (core: string, repeatKeys: ReadonlySet<string>) =>
  parseWarmCoreLines(core).filter(
    ({ text, firstLine }) =>
      repeatKeys.has(duplicateKeyOfNoteText(text)) || repeatKeys.has(duplicateKeyOfNoteText(firstLine)),
  );

/** The items that say the same as `text`, as they are written, with all that is nested under them. */
export const warmCoreItemsMatching = (core: string, text: string): string =>
  linesSaying(core, new Set([duplicateKeyOfNoteText(text)]))
    .flatMap(({ line, lastLine }) => core.split('\n').slice(line - 1, lastLine))
    .join('\n');

export const withoutWarmCoreLines = (core: string, repeatKeys: ReadonlySet<string>): string =>
  linesSaying(core, repeatKeys)
    .reduceRight((lines, { line, lastLine }) => lines.toSpliced(line - 1, lastLine - line + 1), core.split('\n'))
    .join('\n');

export function whyNotInWarmCore(
  core: string,
  { text, scope, expires }: Pick<Note, 'text' | 'scope' | 'expires'>,
): string | undefined {
  if (expires && scope !== 'session') return 'it expires, and the core is for what lasts';
  if (scope === 'session') return 'a session has no core';
  if (oneLine(text).length > MAX_LINE_CHARACTERS) return 'it is too long for a line of the core';
  return parseWarmCoreLines(core).length >= MAX_WARM_CORE_LINES
    ? `the core has its ${MAX_WARM_CORE_LINES} lines`
    : undefined;
}

export const readWarmCore = (app: Pick<App, 'host' | 'machine'>, folder: MemoryFolder): string | ReadFailure =>
  createSymlinkGuard(app, folder)(warmCorePath(folder))
    ? readText(app.host, warmCorePath(folder))
    : FORBIDDEN_SYMLINK_MESSAGE;

/** The text of a folder's core.md, or that of a new one if there is none yet. */
export function readWarmCoreForEdit(app: Pick<App, 'host' | 'machine'>, folder: MemoryFolder): string {
  const path = warmCorePath(folder);
  if (!createSymlinkGuard(app, folder)(path))
    throw new UserError('conflict', unreadable(app.host, path, FORBIDDEN_SYMLINK_MESSAGE));
  return readVaultFileForEdit(app.host, path) ?? emptyCore(app.machine.now());
}
