import { readText, redact } from '@bindery/engine';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { App } from '../../../core';
import { type SearchIndex, splitCjkCharactersForIndex } from './database';
import { refreshDashboardOnDocumentChange, scanSearchRoot, lastScanStampIfUnchanged } from './follow';
import { splitDocumentIntoPassages } from './passages';

/** How long indexing may go on before other requests get their turn. */
const SLICE_MS = 20;
const FILES_BETWEEN_REPORTS = 250;

export type IndexProgressListener = (done: number, total: number) => void;

const REMOVE_FILE = 'DELETE FROM files WHERE root = ? AND name = ?';

/** Does `work` for each item in short transactions, between which the process can answer others. */
async function inSlices<Item>(
  index: SearchIndex,
  items: readonly Item[],
  work: (item: Item) => void,
  onDone?: IndexProgressListener,
): Promise<void> {
  let done = 0;
  const slice = index.transaction(() => {
    const until = performance.now() + SLICE_MS;
    for (let item = items[done]; item !== undefined; item = performance.now() < until ? items[done] : undefined) {
      work(item);
      done++;
    }
  });
  const reportsUpTo = (count: number) => Math.floor(count / FILES_BETWEEN_REPORTS);
  while (done < items.length) {
    const before = done;
    slice.immediate();
    if (items.length > FILES_BETWEEN_REPORTS && (done === items.length || reportsUpTo(done) > reportsUpTo(before)))
      onDone?.(done, items.length);
    await nextTurn();
  }
}

/** Secrets are hidden before anything is stored. */
function fileIndexer(app: Pick<App, 'host' | 'machine'>, index: SearchIndex, root: string) {
  const remove = index.prepare(REMOVE_FILE);
  const addFile = index.prepare(
    'INSERT INTO files (root, name, signature, title, type, tags, date, lapses, problem) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const addPassage = index.prepare('INSERT INTO passages (file, line, headings, text) VALUES (?, ?, ?, ?)');
  const addTerms = index.prepare('INSERT INTO terms (rowid, about, text) VALUES (?, ?, ?)');
  return ([name, signature]: readonly [name: string, signature: string]): void => {
    const read = readText(app.host, join(root, name));
    const changed = statSync(join(root, name), { throwIfNoEntry: false })?.mtime ?? app.machine.now();
    const { title, type, tags, date, lapses, passages } = splitDocumentIntoPassages(
      name || root,
      typeof read === 'string' ? redact(read, app.host.findSecrets(read)) : '',
      changed,
    );
    remove.run(root, name);
    const problem = typeof read === 'string' ? null : read.detail;
    const file = addFile.run(
      root,
      name,
      signature,
      title,
      type,
      JSON.stringify(tags),
      date,
      lapses ?? null,
      problem,
    ).lastInsertRowid;
    passages.forEach(({ line, headings, text }, position) => {
      const about = [...(position ? [] : [title, name, ...tags]), ...headings].join('\n');
      addTerms.run(
        addPassage.run(file, line, JSON.stringify(headings), text).lastInsertRowid,
        splitCjkCharactersForIndex(about),
        splitCjkCharactersForIndex(text),
      );
    });
  };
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
  const gone = [...indexed.keys()].filter((name) => !documents.has(name));
  await inSlices(index, gone, (name) => remove.run(root, name));
  const changed = [...documents].filter(([name, signature]) => indexed.get(name) !== signature);
  await inSlices(index, changed, fileIndexer(app, index, root), onProgress);
  index.prepare('REPLACE INTO roots VALUES (?, ?)').run(root, stamp);
  return changed.length;
}
