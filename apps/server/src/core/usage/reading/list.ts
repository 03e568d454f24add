import type { Harness, Host, TranscriptFile, TranscriptFormat } from '@bindery/engine';
import { type Stats, statSync } from 'node:fs';

export interface ListedTranscript {
  readonly harness: string;
  readonly format: TranscriptFormat;
  readonly file: TranscriptFile;
  readonly signature: string;
  readonly size: number;
  readonly bornAt: number;
  readonly modifiedAt: number;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function listTranscripts(host: Host, { id: harness, transcripts: format }: Harness): ListedTranscript[] {
  if (!format) return [];
  return format.files(host).flatMap((file) => {
    const stats = statsOf(file.path);
    if (!stats?.isFile()) return [];
    const { size, mtimeMs, birthtimeMs } = stats;
    // SQLite writes to its log first.
    const log = format.database && statsOf(`${file.path}-wal`);
    const modifiedAt = Math.max(mtimeMs, log?.mtimeMs ?? 0);
    const signature = `${size + (log?.size ?? 0)}:${modifiedAt}`;
    return { harness, format, file, signature, size, bornAt: birthtimeMs || mtimeMs, modifiedAt };
  });
}
