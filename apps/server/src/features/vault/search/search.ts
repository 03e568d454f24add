import { unique, withTilde } from '@bindery/engine';
import { suggest } from '@bindery/schema';
import { join } from 'node:path';
import type { App } from '../../../core';
import { UserError } from '../../../system/user-error';
import { significantWordsOf } from '../words';
import { type SearchIndex, splitCjkCharactersForIndex, withSearchIndex } from './database';
import { type IndexProgressListener, updateSearchIndex } from './indexer';
import { passageIdOf } from './passages';
import type { SearchHit, SearchRequest, SearchResults } from './schema';
import { type SearchScope, searchScopeFor, type SearchSource } from './scope';

const MAX_WORDS = 24;

type Row = Record<'root' | 'name' | 'title' | 'type' | 'tags' | 'date' | 'headings' | 'text', string> & {
  line: number;
};

const MATCHES = `
  FROM terms JOIN passages p ON p.id = terms.rowid JOIN files f ON f.id = p.file
  WHERE terms MATCH :query AND terms.rank MATCH 'bm25(3, 1)' AND f.root IN (SELECT value FROM json_each(:roots))
    AND (:hidden = '[]' OR NOT EXISTS (SELECT 1 FROM json_each(:hidden) WHERE instr(f.root || '/' || f.name || '/', value || '/') = 1))
    AND (:type IS NULL OR f.type = :type) AND (:since IS NULL OR f.date >= :since) AND (:until IS NULL OR f.date <= :until)
    AND (f.lapses IS NULL OR f.lapses > :now)
    AND (:tag IS NULL OR :tag IN (SELECT value FROM json_each(f.tags)))`;
const BEST = {
  passages: `SELECT p.id, terms.rank AS score ${MATCHES} ORDER BY +score LIMIT :limit`,
  metadata: `SELECT p.id, min(terms.rank) AS score ${MATCHES} GROUP BY f.id ORDER BY score LIMIT :limit`,
};

/** Each word is quoted, so that nothing typed is read as query syntax. Words in quotes stay together. */
function phrasesOf(query: string): string[] {
  const parts = query.split('"').flatMap((part, index) => (index % 2 ? part : significantWordsOf(part)));
  return unique(parts.length ? parts : [query.replaceAll('"', ' ')])
    .slice(0, MAX_WORDS)
    .map((part) => `"${splitCjkCharactersForIndex(part)}"`);
}

function filterSources({ sources }: SearchScope, source: string | undefined): readonly SearchSource[] {
  const kept = sources.filter(({ id }) => source === undefined || [id, ...id.split(/:(.*)/s)].includes(source));
  if (kept.length || source === undefined || source.startsWith('memory')) return kept;
  const ids = sources.map(({ id }) => id);
  throw new UserError('not-found', {
    code: 'source-unknown',
    field: 'source',
    message: `"${source}" is not a source here.`,
    fix: suggest(source, ids, `Use one of: ${ids.join(', ') || 'none'}.`),
  });
}

function hitOf(
  sources: readonly SearchSource[],
  { root, name, title, type, tags, date, headings, line, text }: Row,
  step: string,
): SearchHit {
  const source = sources.find(({ path }) => path === root)?.id ?? '';
  const hit = {
    id: name ? `${source}/${name}` : source,
    source,
    path: join(root, name),
    title,
    type,
    tags: JSON.parse(tags) as string[],
    date,
  };
  if (step === 'metadata') return hit;
  const titles = JSON.parse(headings) as string[];
  const remark = titles.length ? 'This file has only headings.' : 'This file has no text to show.';
  return { ...hit, headings: titles, line, text, ...(text ? { passage: passageIdOf(text) } : { remark }) };
}

function unreadableIn(app: Pick<App, 'machine'>, index: SearchIndex, roots: string): string[] {
  return index
    .prepare<[string], Row & { problem: string }>(
      'SELECT root, name, problem FROM files WHERE problem IS NOT NULL AND root IN (SELECT value FROM json_each(?)) LIMIT 5',
    )
    .all(roots)
    .map(
      ({ root, name, problem }) =>
        `${withTilde(join(root, name), app.machine.home)} ${problem}, so only its name is searched.`,
    );
}

export async function searchDocuments(
  app: App,
  request: SearchRequest,
  onProgress: IndexProgressListener = () => undefined,
): Promise<SearchResults> {
  const { q, step = 'passages', limit = 10, type = null, tag = null, since = null, until = null } = request;
  const scope = await searchScopeFor(app, request);
  const sources = filterSources(scope, request.source);
  return withSearchIndex(app, async (index) => {
    let read = 0;
    for (const { path } of sources) read += await updateSearchIndex(app, index, path, onProgress);
    const roots = JSON.stringify(sources.map(({ path }) => path));
    const best = index.prepare<object, Row>(
      `SELECT f.*, p.line, p.headings, p.text FROM (${BEST[step]}) JOIN passages p USING (id) JOIN files f ON f.id = p.file ORDER BY score`,
    );
    const matching = (query: string) =>
      best.all({
        query,
        roots,
        now: app.machine.now().toISOString(),
        hidden: JSON.stringify(scope.hidden),
        type,
        tag,
        since,
        until,
        limit: limit + 1,
      });
    const phrases = phrasesOf(q);
    const whole = matching(phrases.join(' AND '));
    const rows = whole.length || phrases.length < 2 ? whole : matching(phrases.join(' OR '));
    // One source may lie inside another.
    const hits = new Map(
      rows.map((row) => hitOf(sources, row, step)).map((hit) => [[hit.path, hit.line, hit.text].join(), hit]),
    );
    return {
      items: [...hits.values()].slice(0, limit),
      more: rows.length > limit,
      partial: rows.length > whole.length,
      read,
      notes: unreadableIn(app, index, roots),
    };
  });
}
