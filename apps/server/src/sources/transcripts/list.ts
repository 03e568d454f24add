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

function statsOf(path: string): Stats[] {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? [stats] : [];
  } catch {
    return [];
  }
}

export function listTranscripts(host: Host, { id: harness, transcripts: format }: Harness): ListedTranscript[] {
  return (format?.files(host) ?? []).flatMap((file) => {
    const [own] = statsOf(file.path);
    if (!own || !format) return [];
    // SQLite writes to its log first.
    const all = format.database ? [own, ...statsOf(`${file.path}-wal`)] : [own];
    const signature = all.map(({ size, mtimeMs }) => `${size}:${mtimeMs}`).join(' ');
    const modifiedAt = Math.max(...all.map(({ mtimeMs }) => mtimeMs));
    return { harness, format, file, signature, size: own.size, bornAt: own.birthtimeMs || own.mtimeMs, modifiedAt };
  });
}
