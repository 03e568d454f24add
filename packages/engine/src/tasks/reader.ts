import { type ConfigFormat, readConfig } from '../files/config';
import { readText } from '../files/text';
import type { Table } from '../files/values';
import type { Host, ReadFailure } from '../host';

/** A task or service that a project's own file defines. */
export interface Task {
  readonly name: string;
  /** How to run it, or for a service what it is. */
  readonly summary: string;
  /** The one command that it runs. Absent unless that is certain, and all that it runs. */
  readonly body?: string;
  /** Where to run it, if that matters. */
  readonly folder?: string;
  /** Stands in for a summary that seems to hold a secret. */
  readonly label?: string;
  /** Found by its name, but never offered: it is private, or may not exist on this machine. */
  readonly unlisted?: boolean;
}

/** Throws a `TaskFileError` for a file that its runner would refuse. Nothing is ever run. */
export type TaskReader = (host: Host, path: string, text: string) => Task[];

export interface Position {
  readonly path: string;
  readonly line?: number;
}

/** Ends a reader from any depth of includes. `detail` completes "PATH …", and never quotes the file. */
export class TaskFileError extends Error {
  constructor(
    readonly at: Position,
    readonly detail: string,
    readonly fix: string,
  ) {
    super(detail);
  }
}

export const FIX_FILE = 'make it a readable UTF-8 file';
const MAX_FILES = 500;

export const missingFile = (at: Position): TaskFileError =>
  new TaskFileError(at, 'names a file that does not exist', 'restore that file, or correct the path');

/** Undefined if the file is missing. */
export function readOptional(host: Host, path: string): string | undefined {
  const text: string | ReadFailure = readText(host, path);
  if (typeof text === 'string') return text;
  if (text.problem === 'missing') return undefined;
  throw new TaskFileError({ path }, text.detail, FIX_FILE);
}

/** Reads the files that one task file pulls in. Past the limit it fails, since a part of them could mislead. */
export function includeReader(host: Host): (path: string, from: Position) => string | undefined {
  let count = 0;
  return (path, from) => {
    if (++count <= MAX_FILES) return readOptional(host, path);
    throw new TaskFileError(from, `goes past the limit of ${MAX_FILES} included files`, 'include fewer files');
  };
}

export function readTable(host: Host, path: string, format: ConfigFormat): Table {
  const { values, diagnostics } = readConfig(host, path, format);
  const [broken] = diagnostics;
  if (!broken) return values;
  readOptional(host, path);
  const language = format.replace('jsonc', 'json').toUpperCase();
  throw new TaskFileError({ path, line: broken.location?.line }, `is not valid ${language}`, 'correct its syntax');
}

export function singleLine(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.trim() : '';
  return text && !text.includes('\n') ? text : undefined;
}

/** As it must be typed in a shell. */
export const shellWord = (word: string): string =>
  /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** How an argument that the user must supply is shown. */
export const placeholder = (name: string): string => name.toUpperCase().replaceAll('-', '_');

export const isPosixShell = (command: string): boolean => /\b(ba|da|k|z)?sh\b/.test(command);
