// How a harness's record of its sessions is found and read. The server does the reading, a row at a time.
import type { Table } from '../files/values';
import type { Host } from '../host';
import type { FoundFact } from '../usage/facts';

/** What is known of a file so far. It is stored, so that the next reading goes on from there. */
export interface TranscriptState {
  /** For a subagent's file, the session that started it. */
  sessionId?: string;
  isSubagent?: boolean;
  cwd?: string;
  /** The session whose past this one shares, where the file does not repeat it. */
  forkOf?: string;
  /** The time of the current row, or else of the last that had one. */
  at?: number;
  /** It declares a format that this release does not know. */
  isNewer?: boolean;
  /** The format's own. */
  notes: Table;
}

export interface TranscriptFile extends Pick<TranscriptState, 'sessionId' | 'isSubagent' | 'cwd'> {
  readonly path: string;
  /** What the files beside it tell. It is asked once, before the first row, so that a listing opens no file. */
  readonly firstNotes?: () => Table;
}

export interface TranscriptFormat {
  /** Files of JSON lines, or with `database` SQLite files. */
  files(host: Host): TranscriptFile[];
  /** Updates `state`. Undefined for a kind of row that it does not know. */
  readRow(row: Table, state: TranscriptState): FoundFact[] | undefined;
  /** The text of a row that gave this fact. */
  textIn(row: Table, fact: 'prompt' | 'title'): string | undefined;
  /** Queries that give each row as `id` and the JSON `row`. Every row has a state of its own. */
  readonly database?: {
    /** At most `:limit` that changed at or after `:since`, in the order of `id`, from above `:after`. */
    readonly changedRows: string;
    readonly rowById: string;
  };
}

/** Without `join`, which is slow enough to show with thousands of transcripts. */
export const pathsIn = (host: Host, folder: string): string[] => host.list(folder).map((name) => `${folder}/${name}`);

export const isJsonLines = (path: string): boolean => path.endsWith('.jsonl');

/** Minor versions come out daily and keep the format. */
export const isLaterMajor = (version: unknown, known: number): boolean =>
  typeof version === 'string' && parseInt(version) > known;
