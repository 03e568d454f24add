// core.md: one list item for each thing remembered, under the heading of its class. The user may edit it freely.
import { type Host, listItemsOf, oneLine, type ReadFailure, readText, unreadable } from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { readForEdit } from '../files';
import { withFrontMatter } from '../front-matter';
import { wordKey, wordsOf } from '../words';
import { CLASS_HEADINGS, classNamed, type NoteClass } from './classes';
import type { MemoryFolder } from './folders';
import { FOREIGN_LINK, readableIn } from './links';
import type { Note } from './schema';

export const CORE_LINES = 100;
const LINE_CHARACTERS = 500;

export const corePath = ({ folder }: MemoryFolder): string => join(folder, 'core.md');

const PADDING = new Set('a an the is are user please i 的 了 用户 请'.split(' '));
/** Comparisons, questions, home paths, and flags in their own case. */
const SIGNS = /[<>=≤≥≠?？~]|!=|(?<![\w-])--?\w+/g;

/** Equal for texts that say the same words and signs in the same order. Anything looser would merge a sentence with its opposite. */
export const gistOf = (text: string): string =>
  [...wordsOf(text, PADDING).map(wordKey), ...(text.match(SIGNS) ?? [])].join(' ') || oneLine(text);

export const coreLines = (core: string) =>
  listItemsOf(core).map(({ heading, ...item }) => ({ ...item, class: classNamed(heading) ?? 'insight' }));

const emptyCore = (now: Date): string =>
  withFrontMatter(
    { type: 'distilled', status: 'active', authoritative: false, created: now.toISOString() },
    '# Warm core',
  );

export function withLine(core: string, noteClass: NoteClass, text: string): string {
  const item = `- ${oneLine(text)}`;
  const last = coreLines(core).findLast((one) => one.class === noteClass)?.lastLine;
  return last
    ? core.split('\n').toSpliced(last, 0, item).join('\n')
    : `${core.trimEnd()}\n\n## ${CLASS_HEADINGS[noteClass]}\n\n${item}\n`;
}

export const withoutLines = (core: string, gists: ReadonlySet<string>): string =>
  coreLines(core)
    .filter(({ text, firstLine }) => gists.has(gistOf(text)) || gists.has(gistOf(firstLine)))
    .reduceRight((lines, { line, lastLine }) => lines.toSpliced(line - 1, lastLine - line + 1), core.split('\n'))
    .join('\n');

export function whyNotInCore(
  core: string,
  { text, scope, expires }: Pick<Note, 'text' | 'scope' | 'expires'>,
): string | undefined {
  if (expires && scope !== 'session') return 'it expires, and the core is for what lasts';
  if (scope === 'session') return 'a session has no core';
  if (oneLine(text).length > LINE_CHARACTERS) return 'it is too long for a line of the core';
  return coreLines(core).length >= CORE_LINES ? `the core has its ${CORE_LINES} lines` : undefined;
}

export const readCore = (app: Pick<App, 'host' | 'machine'>, host: Host, memory: MemoryFolder): string | ReadFailure =>
  readableIn(app, memory, host)(corePath(memory)) ? readText(host, corePath(memory)) : FOREIGN_LINK;

/** A shelf's core as it is, or as it begins. */
export function coreForEdit(app: Pick<App, 'host' | 'machine'>, memory: MemoryFolder): string {
  const path = corePath(memory);
  if (!readableIn(app, memory)(path)) throw new UserError('conflict', unreadable(app.host, path, FOREIGN_LINK));
  return readForEdit(app.host, path) ?? emptyCore(app.machine.now());
}
