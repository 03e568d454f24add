// Reads a growing file's lines from a given byte. Node's readline knows neither offsets nor a limit on a line.
import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 1024 * 1024;
const NEWLINE = 10;

export interface FileLine {
  readonly offset: number;
  /** In bytes, with its line break. */
  readonly length: number;
  /** Undefined if it is longer than the limit. */
  readonly text: string | undefined;
  /** It has no line break yet. */
  readonly isUnfinished: boolean;
}

export function* readLinesFromOffset(path: string, start: number, maxLineBytes: number): Generator<FileLine> {
  const file = openSync(path, 'r');
  try {
    const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    let offset = start;
    let length = 0;
    let held: Buffer[] = [];
    const finish = (isUnfinished: boolean): FileLine => {
      const text = length > maxLineBytes ? undefined : (held.length > 1 ? Buffer.concat(held) : held[0])?.toString();
      const line = { offset, length, text, isUnfinished };
      [offset, length, held] = [offset + length, 0, []];
      return line;
    };
    for (let size; (size = readSync(file, chunk, 0, CHUNK_BYTES, offset + length));)
      for (let rest = chunk.subarray(0, size); rest.length;) {
        const end = rest.indexOf(NEWLINE) + 1;
        const part = end ? rest.subarray(0, end) : rest;
        rest = rest.subarray(part.length);
        length += part.length;
        // The chunk is used again, so the start of a line that goes on in the next one is copied.
        if (length <= maxLineBytes) held.push(end ? part : Buffer.from(part));
        if (end) yield finish(false);
      }
    if (length) yield finish(true);
  } finally {
    closeSync(file);
  }
}

export function readBytes(path: string, offset: number, length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
  } finally {
    closeSync(file);
  }
}

export const readByteRange = (path: string, offset: number, length: number): string =>
  readBytes(path, offset, length).toString();
