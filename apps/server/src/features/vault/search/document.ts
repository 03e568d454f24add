import { isInside, readText } from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { withSearchIndex } from './database';
import { updateSearchIndex } from './indexer';
import { cutDocumentPart, lineStartOffsets, type TextSpan, startOfPartContaining, startOfPreviousPart } from './parts';
import { splitDocumentIntoPassages, passageIdOf } from './passages';
import type { DocumentText, DocumentReadRequest } from './schema';
import { searchScopeFor } from './scope';

/** Of several passages with one text, the one nearest to `line`. */
function findPassage(text: string, lineStarts: readonly number[], id: string, line: number): TextSpan | undefined {
  const [found] = splitDocumentIntoPassages('', text, new Date(0))
    .passages.filter((passage) => passageIdOf(passage.text) === id)
    .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  const start = found ? text.indexOf(found.text, lineStarts[found.line - 1]) : -1;
  return found && start >= 0 ? { start, end: start + found.text.length } : undefined;
}

function partOf(text: string, { line = 1, offset, passage }: DocumentReadRequest): Omit<DocumentText, 'id' | 'path'> {
  const lineStarts = lineStartOffsets(text);
  const lineOf = (at: number) => lineStarts.findLastIndex((start) => start <= at) + 1;
  const span = passage === undefined ? undefined : findPassage(text, lineStarts, passage, line);
  const atLine = lineStarts[line - 1] ?? text.length;
  const usual = passage === undefined ? atLine : startOfPartContaining(text, span ?? { start: atLine, end: atLine });
  const start = Math.min(offset ?? usual, text.length);
  const { end, next } = cutDocumentPart(text, start);
  const lastLine = lineOf(Math.max(start, end - 1));
  return {
    text: text.slice(start, end),
    nextLine: next !== null && lineOf(end) < lineStarts.length ? lineOf(end) + 1 : null,
    nextOffset: next,
    previousOffset: startOfPreviousPart(text, start),
    line: lineOf(start),
    lastLine,
    lines: Math.max(lastLine, lineOf(text.length - 1)),
    highlight: span && { start: span.start - start, end: span.end - start },
  };
}

/** Only a document in the index can be read. Its real path is checked again, since a link may have changed. */
export async function readDocument(app: App, request: DocumentReadRequest): Promise<DocumentText> {
  const { id } = request;
  const { sources, hidden } = await searchScopeFor(app, request);
  for (const source of sources.filter((one) => isInside(id, one.id))) {
    const name = id.slice(source.id.length + 1);
    const listed = await withSearchIndex(app, async (index) => {
      await updateSearchIndex(app, index, source.path, () => undefined);
      return index.prepare('SELECT 1 FROM files WHERE root = ? AND name = ?').get(source.path, name);
    });
    const path = listed ? app.host.realpath(join(source.path, name)) : undefined;
    if (!path || !isInside(path, source.path) || hidden.some((folder) => isInside(path, folder))) continue;
    const whole = readText(app.host, path);
    if (typeof whole !== 'string')
      throw new UserError('conflict', {
        code: 'file-unreadable',
        message: `${path} ${whole.detail}.`,
        fix: 'Save it as UTF-8 text.',
      });
    return { id, path, ...partOf(app.scanner.redact(whole), request) };
  }
  throw new UserError('not-found', {
    code: 'document-unknown',
    field: 'id',
    message: `There is no document "${id}" here.`,
    fix: 'Use an id that a search gave.',
  });
}
