// Brings the store up to date with the harnesses' transcripts. It reads only what is new, and never throws.
import { HARNESSES } from '@bindery/engine';
import type { ReadingProgress } from '@bindery/schema';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inWriteTransactionWithShortWait } from '../../../db/open';
import { sessionsNeedingSummary } from '../../../db/usage/sessions';
import type { TranscriptReadProblem } from '../../../db/usage/tables';
import {
  deleteTranscriptRows,
  saveTranscriptProgress,
  transcriptByPath,
  storedTranscriptFileSignatures,
} from '../../../db/usage/transcripts';
import type { TranscriptBatch } from './batch';
import { readTranscriptDatabase } from './database';
import { readJsonLinesTranscript } from './json-lines';
import { type ListedTranscript, listTranscripts } from './list';
import { errorCode } from '../../../system/user-error';
import type { App } from '../../app';
import { SessionSummarizer } from '../summarize';

export type TranscriptReadContext = Pick<App, 'db' | 'host'>;

export interface TranscriptReadScope {
  readonly harness?: string;
  /** Only files that were written to since. */
  readonly since?: number;
  /** What is not read by then is left to a later reading. */
  readonly limitMs?: number;
  readonly onProgress?: (progress: ReadingProgress) => void;
}

export interface TranscriptReadOutcome {
  readonly hasChanged: boolean;
  /** Why the store took no more. */
  readonly storeError?: unknown;
}

const TURN_MS = 15;
const SUMMARIZE_EVERY_MS = 1000;

function troubleOf(error: unknown): TranscriptReadProblem {
  const code = errorCode(error) ?? '';
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return 'locked';
  // A table or a column is missing.
  return code === 'SQLITE_ERROR' ? 'newer' : 'unreadable';
}

/** A file that cannot be read keeps its place, and is tried again next time. */
function* batchesOf(
  { db }: TranscriptReadContext,
  { format, file, signature }: ListedTranscript,
): Generator<TranscriptBatch> {
  const { path } = file;
  const stored = transcriptByPath(db, path);
  try {
    yield* format.database
      ? readTranscriptDatabase(format, format.database, { path, signature }, stored)
      : readJsonLinesTranscript(format, file, signature, stored);
  } catch (error) {
    const last = transcriptByPath(db, path) ?? { path, fingerprint: '', position: 0, state: null, troubles: null };
    const trouble = troubleOf(error);
    if (last.troubles?.[trouble]) return;
    yield {
      row: { ...last, signature: '', troubles: { ...(!format.database && last.troubles), [trouble]: 1 } },
      facts: [],
      bytes: 0,
    };
  }
}

/** Originals come before their forks, so that a copied request counts for the session that made it. */
function findChanged({ db, host }: TranscriptReadContext, { harness, since }: TranscriptReadScope): ListedTranscript[] {
  const listed = HARNESSES.filter(({ id }) => (harness ?? id) === id).flatMap((one) => listTranscripts(host, one));
  const recent = listed.filter(({ modifiedAt }) => modifiedAt >= (since ?? 0));
  const isWhole = harness === undefined && since === undefined;
  const known = recent.length || isWhole ? storedTranscriptFileSignatures(db) : new Map<string, string>();
  const changed = recent.filter(({ file, signature }) => known.get(file.path) !== signature);
  for (const { file } of listed) known.delete(file.path);
  if (isWhole && known.size) inWriteTransactionWithShortWait(db, () => deleteTranscriptRows(db, [...known.keys()]));
  return changed.sort((a, b) => a.bornAt - b.bornAt);
}

export async function readTranscripts(
  app: TranscriptReadContext,
  scope: TranscriptReadScope = {},
): Promise<TranscriptReadOutcome> {
  const { db } = app;
  const deadline = performance.now() + (scope.limitMs ?? Infinity);
  const summarizer = new SessionSummarizer(app);
  let hasChanged = false;
  let lastTurn = performance.now();
  let lastSummary = lastTurn;
  async function giveWay(): Promise<void> {
    if (performance.now() - lastTurn < TURN_MS) return;
    await nextTurn();
    lastTurn = performance.now();
  }
  async function summarize(): Promise<void> {
    for (const seq of sessionsNeedingSummary(db)) {
      inWriteTransactionWithShortWait(db, () => summarizer.save(seq));
      hasChanged = true;
      await giveWay();
    }
    lastSummary = performance.now();
  }
  async function readChanged(): Promise<void> {
    const changed = findChanged(app, scope);
    const totalBytes = changed.reduce((sum, { size }) => sum + size, 0);
    let finishedBytes = 0;
    for (const transcript of changed) {
      let readBytes = 0;
      for (const { row, facts, bytes } of batchesOf(app, transcript)) {
        inWriteTransactionWithShortWait(db, () => saveTranscriptProgress(db, transcript.harness, row, facts));
        readBytes += bytes;
        scope.onProgress?.({ doneBytes: finishedBytes + Math.min(readBytes, transcript.size), totalBytes });
        if (performance.now() > deadline) return;
        await giveWay();
      }
      finishedBytes += transcript.size;
      if (performance.now() - lastSummary > SUMMARIZE_EVERY_MS) await summarize();
    }
  }
  try {
    await readChanged();
    await summarize();
    return { hasChanged };
  } catch (storeError) {
    return { hasChanged, storeError };
  }
}
