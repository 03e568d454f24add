import {
  type App,
  indented,
  paint,
  printResult,
  stripControlChars,
  printProgress,
  validateOptions,
  viewerFrom,
  type ViewerOptions,
} from '../../../core';
import { readDocument } from './document';
import { ReadRequest, SearchRequest, type SearchResults } from './schema';
import { search } from './search';

const LOGGED_EVERY = 2500;

function foundText({ items, more, partial, notes }: SearchResults): string {
  const hits = items.flatMap(({ id, title, line, headings = [], date, text, remark }) => [
    `${paint.bold(stripControlChars(id))}${line ? `:${line}` : ''}  ${paint.dim(stripControlChars(`${headings.join(' › ') || title}, ${date}`))}`,
    ...(text ? indented(text) : []),
    ...(remark ? indented(remark) : []),
  ]);
  const remarks = [
    partial && 'Nothing has every word, so these have some.',
    more && 'There are more: narrow the search, or raise --limit.',
    ...notes,
  ];
  return [
    ...(hits.length ? hits : ['Nothing matches.']),
    ...remarks.flatMap((remark) => (remark ? paint.dim(stripControlChars(remark)) : [])),
  ].join('\n');
}

/** A terminal gets one line that is rewritten, and a log a line now and then. */
function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < total ? `\rIndexing ${done} of ${total} documents…` : '\r\x1b[K');
  else if (done % LOGGED_EVERY === 0 || done === total) printProgress(`indexed ${done} of ${total} documents.`);
}

export const searchCommand = async (app: App, words: string[], { json, ...options }: ViewerOptions): Promise<void> =>
  printResult(
    { json },
    await search(
      app,
      validateOptions(SearchRequest, { ...options, q: words.join(' '), ...viewerFrom(app, options) }),
      showProgress,
    ),
    foundText,
  );

export async function readCommand(app: App, id: string, { json, ...options }: ViewerOptions): Promise<void> {
  const document = await readDocument(
    app,
    validateOptions(ReadRequest, { ...options, id, ...viewerFrom(app, options) }),
  );
  printResult({ json }, document, ({ text }) => stripControlChars(text));
  const { text, nextLine, nextOffset } = document;
  if (nextOffset === null) return;
  // A part without a line break may have been cut within its line.
  printProgress(`there is more: add ${text.includes('\n') ? `--line ${nextLine}` : `--offset ${nextOffset}`}.`);
}
