import {
  hashOf,
  isTable,
  parseRow,
  type TranscriptFile,
  type TranscriptFormat,
  type TranscriptState,
  withoutBom,
} from '@bindery/engine';
import type { TranscriptRow } from '../../../db/usage/transcripts';
import { readLinesFromOffset, readByteRange } from '../../../system/file-lines';
import { type TranscriptBatch, TranscriptFactCollector } from './batch';

export const MAX_TRANSCRIPT_ROW_BYTES = 8 * 1024 * 1024;
const BATCH_BYTES = 2 * 1024 * 1024;
const HEAD_BYTES = 256;

/** Of the file's start, and of what comes just before `position`. */
function fingerprintOf(path: string, position: number): string {
  const length = Math.min(position, HEAD_BYTES);
  return hashOf(readByteRange(path, 0, length) + readByteRange(path, position - length, length), 12);
}

/** Goes on from where the last reading stopped, unless the file was written anew since. */
export function* readJsonLinesTranscript(
  format: TranscriptFormat,
  { path, firstNotes, ...known }: TranscriptFile,
  signature: string,
  stored: TranscriptRow | undefined,
): Generator<TranscriptBatch> {
  const last = stored?.fingerprint === fingerprintOf(path, stored?.position ?? 0) ? stored : undefined;
  const state: TranscriptState = last?.state ?? { ...known, notes: firstNotes?.() ?? {} };
  const { unfinished: _retried, unreadable: _mended, ...counts } = last?.troubles ?? {};
  const collector = new TranscriptFactCollector(format, counts);
  let position = last?.position ?? 0;
  let saved = position;
  function batch(isLast: boolean): TranscriptBatch {
    const fingerprint = fingerprintOf(path, position);
    const bytes = position - saved;
    saved = position;
    const row = {
      path,
      signature: isLast ? signature : '',
      fingerprint,
      position,
      state,
      troubles: collector.troubles,
    };
    return { row, facts: collector.take(), bytes };
  }
  for (const { text, offset, length, isUnfinished } of readLinesFromOffset(path, position, MAX_TRANSCRIPT_ROW_BYTES)) {
    const row = text === undefined ? undefined : parseRow(withoutBom(text));
    if (isUnfinished && !isTable(row)) {
      collector.count('unfinished');
      break;
    }
    if (isTable(row)) collector.read(row, state, { path, offset, length });
    else if (text === undefined) collector.count('too-long');
    else if (text.trim()) collector.count('not-json');
    position = offset + length;
    if (position - saved >= BATCH_BYTES) yield batch(false);
  }
  yield batch(true);
}
