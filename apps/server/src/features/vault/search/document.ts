import { isInside, readText } from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { withSearchIndex } from './database';
import { updateIndex } from './indexer';
import type { DocumentText, ReadRequest } from './schema';
import { searchScopeFor } from './scope';

const DOCUMENT_CHARACTERS = 40_000;

/** Only a document in the index can be read. Its real path is checked again, since a link may have changed. */
export async function readDocument(app: App, { id, line = 1, ...request }: ReadRequest): Promise<DocumentText> {
  const { sources, hidden } = searchScopeFor(app, request);
  for (const source of sources.filter((one) => isInside(id, one.id))) {
    const name = id.slice(source.id.length + 1);
    const listed = await withSearchIndex(app, async (index) => {
      await updateIndex(app, index, source.path, () => undefined);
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
    const lines = app.scanner
      .redact(whole)
      .split('\n')
      .slice(line - 1);
    let size = 0;
    const cut = lines.findIndex((one, index) => (size += one.length + 1) > DOCUMENT_CHARACTERS && index > 0);
    return {
      id,
      path,
      text: (cut < 0 ? lines : lines.slice(0, cut)).join('\n').slice(0, DOCUMENT_CHARACTERS),
      nextLine: cut < 0 ? null : line + cut,
    };
  }
  throw new UserError('not-found', {
    code: 'document-unknown',
    field: 'id',
    message: `There is no document "${id}" here.`,
    fix: 'Use an id that a search gave.',
  });
}
