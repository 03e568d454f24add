export type Env = Readonly<Record<string, string | undefined>>;

export interface FileStat {
  readonly kind: 'file' | 'directory' | 'other';
  readonly size: number;
  readonly executable: boolean;
  /** In milliseconds since 1970. */
  readonly modifiedAt?: number;
}

export interface ReadFailure {
  readonly problem: 'missing' | 'unreadable';
  /** Completes "PATH …", as in "is a folder". */
  readonly detail: string;
}

export interface SecretSpan {
  readonly start: number;
  readonly end: number;
  readonly rule: string;
}

/** All that the engine knows of the machine. It only reads, and every path is absolute. */
export interface Host {
  readonly home: string;
  readonly env: Env;
  readonly platform: string;
  /** The Node.js binary, for the small scripts that a run folder may hold. */
  readonly node: string;
  /** Follows links. A dangling link or a loop is undefined. */
  stat(path: string): FileStat | undefined;
  /**
   * Refuses anything but a regular file of at most `maxBytes`, without opening it. `jsonFields` promises that only these
   * fields of the file are used, so that a kept answer outlasts a change to the others.
   */
  read(path: string, maxBytes: number, jsonFields?: readonly (readonly string[])[]): Uint8Array | ReadFailure;
  /** No more than the first `length` bytes of a regular file of any size. Where a host lacks this, `read` is used. */
  readonly readStart?: (path: string, length: number) => Uint8Array | undefined;
  realpath(path: string): string | undefined;
  /** Names in the directory's own order, which is the order in which some harnesses load them. */
  list(path: string): readonly string[];
  /** Told when a search of folders stops at one of Bindery's limits, so that nothing is cut in silence. */
  readonly onLimit?: (folder: string, limit: string, sought?: 'lazy files') => void;
  readonly findSecrets: (text: string) => readonly SecretSpan[];
}
