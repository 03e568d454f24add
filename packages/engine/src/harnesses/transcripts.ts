// What Bindery must know of a session's past, so that its text arrives once.
import { isNestedTooDeeply } from '../files/nesting';
import { HEADING } from '../compile/render';
import type { Host } from '../host';
import { decodeLossily } from '../native/collector';

const MAX_TRANSCRIPT_BYTES = 256 * 1024 * 1024;

const REPLACES = 'The context from Bindery has changed. What follows replaces all earlier context from Bindery.';
const WITHDRAWN = 'All earlier context from Bindery is withdrawn.';

export const replacementFor = (text: string): string => (text ? `${REPLACES}\n\n${text}` : WITHDRAWN);

/** What to tell a session that holds `held`, so that it has `text`. Empty if it has that already. */
export function updateFor(held: string | undefined, text: string): string {
  if (held === undefined || held === WITHDRAWN) return text;
  return text && held.trimEnd().endsWith(text.trimEnd()) ? '' : replacementFor(text);
}

function readTranscript(host: Host, path: string): Uint8Array {
  const bytes = host.read(path, MAX_TRANSCRIPT_BYTES);
  return bytes instanceof Uint8Array ? bytes : new Uint8Array();
}

const MAX_FIRST_LINE_BYTES = 1024 * 1024;
const NEWLINE = 10;

/** Empty if that line is unfinished or too long. */
export function firstLineOf(host: Host, path: string): string {
  const bytes = host.readStart?.(path, MAX_FIRST_LINE_BYTES) ?? readTranscript(host, path);
  return decodeLossily(bytes.subarray(0, bytes.indexOf(NEWLINE) + 1));
}

/** Undefined for a line that cannot be used. A harness may be writing its last one just now. */
export function parseRow(line: string): unknown {
  try {
    const row: unknown = JSON.parse(line);
    return isNestedTooDeeply(row) ? undefined : row;
  } catch {
    return undefined;
  }
}

interface TextRows {
  /** Marks the row before which the model remembers nothing. */
  readonly compaction: string;
  /** What a row gave the model on a program's behalf. A user or a tool may quote Bindery's text too. */
  textsOf(row: unknown): readonly string[];
}

const isBinderys = (text: string) => text.includes(HEADING) || text.includes(WITHDRAWN);

/** The latest text from Bindery. It is absent after a compaction, and there is no answer if the file has neither. */
export function lastTextIn(host: Host, path: string, format: TextRows): { text?: string } | undefined {
  for (const line of decodeLossily(readTranscript(host, path)).split('\n').reverse()) {
    const text = isBinderys(line) ? format.textsOf(parseRow(line)).findLast(isBinderys) : undefined;
    if (text !== undefined || line.includes(format.compaction)) return { text };
  }
  return undefined;
}

export const newestFirst = (host: Host, paths: readonly string[]) =>
  paths
    .map((path) => ({ path, modifiedAt: host.stat(path)?.modifiedAt ?? 0 }))
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
