import {
  type App,
  indentLines,
  stdoutPaint,
  printResult,
  stripControlChars,
  printProgressToStderr,
  validateCommandOptions,
  viewRequestFromOptions,
  type ProfileAndProjectOptions,
} from '../../../core';
import { readDocument } from './document';
import { DocumentReadRequest, SearchRequest, type SearchResults } from './schema';
import { searchDocuments } from './search';

const LOGGED_EVERY = 2500;

function foundText({ items, more, partial, notes }: SearchResults): string {
  const hits = items.flatMap(({ id, title, line, headings = [], date, text, remark }) => [
    `${stdoutPaint.bold(stripControlChars(id))}${line ? `:${line}` : ''}  ${stdoutPaint.dim(stripControlChars(`${headings.join(' › ') || title}, ${date}`))}`,
    ...(text ? indentLines(text) : []),
    ...(remark ? indentLines(remark) : []),
  ]);
  const remarks = [
    partial && 'Nothing has every word, so these have some.',
    more && 'There are more: narrow the search, or raise --limit.',
    ...notes,
  ];
  return [
    ...(hits.length ? hits : ['Nothing matches.']),
    ...remarks.flatMap((remark) => (remark ? stdoutPaint.dim(stripControlChars(remark)) : [])),
  ].join('\n');
}

/** A terminal gets one line that is rewritten, and a log a line now and then. */
function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < total ? `\rIndexing ${done} of ${total} documents…` : '\r\x1b[K');
  else if (done % LOGGED_EVERY === 0 || done === total) printProgressToStderr(`indexed ${done} of ${total} documents.`);
}

export const searchCommand = async (
  app: App,
  words: string[],
  { json, ...options }: ProfileAndProjectOptions,
): Promise<void> =>
  printResult(
    { json },
    await searchDocuments(
      app,
      validateCommandOptions(SearchRequest, {
        ...options,
        q: words.join(' '),
        ...viewRequestFromOptions(app, options),
      }),
      showProgress,
    ),
    foundText,
  );

export async function readDocumentCommand(
  app: App,
  id: string,
  { json, ...options }: ProfileAndProjectOptions,
): Promise<void> {
  const document = await readDocument(
    app,
    validateCommandOptions(DocumentReadRequest, { ...options, id, ...viewRequestFromOptions(app, options) }),
  );
  printResult({ json }, document, ({ text }) => stripControlChars(text));
  const { text, nextLine, nextOffset } = document;
  if (nextOffset === null) return;
  // A part without a line break may have been cut within its line.
  printProgressToStderr(`there is more: add ${text.includes('\n') ? `--line ${nextLine}` : `--offset ${nextOffset}`}.`);
}
