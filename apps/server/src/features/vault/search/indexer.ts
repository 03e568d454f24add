import { readText, redact } from '@bindery/engine';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { App } from '../../../core';
import { type SearchIndex, splitCjkCharactersForIndex } from './database';
import { refreshDashboardOnDocumentChange, scanSearchRoot, lastScanStampIfUnchanged } from './follow';
import { splitDocumentIntoPassages } from './passages';

const BATCH = 250;

export type IndexProgressListener = (done: number, total: number) => void;

const REMOVE_FILE = 'DELETE FROM files WHERE root = ? AND name = ?';

/** Secrets are hidden before anything is stored. */
function indexBatch(
  app: Pick<App, 'host' | 'machine'>,
  index: SearchIndex,
  root: string,
  batch: readonly (readonly [name: string, signature: string])[],
): void {
  const texts = batch.map(([name]) => readText(app.host, join(root, name)));
  const clean = texts.map((text) => (typeof text === 'string' ? redact(text, app.host.findSecrets(text)) : text));
  const remove = index.prepare(REMOVE_FILE);
  const addFile = index.prepare(
    'INSERT INTO files (root, name, signature, title, type, tags, date, lapses, problem) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const addPassage = index.prepare('INSERT INTO passages (file, line, headings, text) VALUES (?, ?, ?, ?)');
  const addTerms = index.prepare('INSERT INTO terms (rowid, about, text) VALUES (?, ?, ?)');
  const store = index.transaction(() =>
    batch.forEach(([name, signature], at) => {
      const read = clean[at] ?? '';
      const changed = statSync(join(root, name), { throwIfNoEntry: false })?.mtime ?? app.machine.now();
      const { title, type, tags, date, lapses, passages } = splitDocumentIntoPassages(
        name || root,
        typeof read === 'string' ? read : '',
        changed,
      );
      remove.run(root, name);
      const file = addFile.run(
        root,
        name,
        signature,
        title,
        type,
        JSON.stringify(tags),
        date,
        lapses ?? null,
        typeof read === 'string' ? null : read.detail,
      ).lastInsertRowid;
      passages.forEach(({ line, headings, text }, position) => {
        const about = [...(position ? [] : [title, name, ...tags]), ...headings].join('\n');
        addTerms.run(
          addPassage.run(file, line, JSON.stringify(headings), text).lastInsertRowid,
          splitCjkCharactersForIndex(about),
          splitCjkCharactersForIndex(text),
        );
      });
    }),
  );
  store.immediate();
}

/** Brings one root's part of the index up to date, and returns how many files it had to read. */
export async function updateSearchIndex(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  index: SearchIndex,
  root: string,
  onProgress: IndexProgressListener,
): Promise<number> {
  // Lets pending events of the folder watcher arrive first.
  await nextTurn();
  const stored = index.prepare('SELECT stamp FROM roots WHERE path = ?').pluck().get(root);
  const trusted = lastScanStampIfUnchanged(root);
  const { documents, stamp } = trusted && trusted === stored ? { stamp: trusted } : scanSearchRoot(app, root);
  refreshDashboardOnDocumentChange(app, root, stamp);
  if (!documents || stamp === stored) return 0;

  index.prepare('DELETE FROM roots WHERE path = ?').run(root);
  const indexed = new Map(
    index.prepare<[string], [string, string]>('SELECT name, signature FROM files WHERE root = ?').raw().all(root),
  );
  const remove = index.prepare(REMOVE_FILE);
  index.transaction(() => indexed.forEach((_, name) => documents.has(name) || remove.run(root, name))).immediate();
  const changed = [...documents].filter(([name, signature]) => indexed.get(name) !== signature);
  for (let done = 0; done < changed.length; done += BATCH) {
    indexBatch(app, index, root, changed.slice(done, done + BATCH));
    if (changed.length > BATCH) onProgress(Math.min(done + BATCH, changed.length), changed.length);
    await nextTurn();
  }
  index.prepare('REPLACE INTO roots VALUES (?, ?)').run(root, stamp);
  return changed.length;
}
