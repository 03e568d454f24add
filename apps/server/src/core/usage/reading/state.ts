// A reading of every transcript, and what there is to say of it.
import { withTilde } from '@bindery/engine';
import { type Failure, plural, type ReadingProgress } from '@bindery/schema';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TranscriptReadProblem } from '../../../db/usage/tables';
import { transcriptsWithReadProblems } from '../../../db/usage/transcripts';
import { MAX_TRANSCRIPT_ROW_BYTES } from './json-lines';
import { errorMessage } from '../../../system/user-error';
import { type TranscriptReadContext, type TranscriptReadOutcome, readTranscripts } from './read';

export interface TranscriptReadStatus {
  readonly reading: ReadingProgress | null;
  readonly notices: Failure[];
}

const RETRIED = 'Nothing needs doing: it is tried again next time.';
const LOST = 'The figures lack whatever those rows held.';
const UPGRADE = 'Upgrade Bindery if the figures look too low.';

const WORDING: Record<TranscriptReadProblem, (count: number) => [message: string, fix: string]> = {
  unfinished: (count) => [`Left ${plural(count, 'half-written last line')} for later`, RETRIED],
  'too-long': (count) => [
    `Skipped ${plural(count, 'row')} of more than ${MAX_TRANSCRIPT_ROW_BYTES / 1024 / 1024} MiB`,
    LOST,
  ],
  'not-json': (count) => [`Skipped ${plural(count, 'damaged row')}`, LOST],
  'unknown-row': (count) => [`Skipped ${plural(count, 'row')} of an unknown kind`, UPGRADE],
  newer: (count) => [`Read ${plural(count, 'transcript')} in a newer format only as far as it is understood`, UPGRADE],
  locked: (count) => [`Left ${plural(count, 'locked database')} for later`, RETRIED],
  unreadable: (count) => [
    `Could not read ${plural(count, 'transcript')}`,
    'Check that it is whole, and yours to read.',
  ],
};

export function transcriptReadNotices(
  { db, host }: TranscriptReadContext,
  { storeError }: Partial<TranscriptReadOutcome>,
): Failure[] {
  const troubled = transcriptsWithReadProblems(db);
  const notices = Object.entries(WORDING).flatMap(([trouble, word]): Failure[] => {
    const files = troubled.flatMap(({ path, troubles }) => {
      const count = troubles?.[trouble as TranscriptReadProblem];
      return count ? { path, count } : [];
    });
    if (!files[0]) return [];
    const [message, fix] = word(files.reduce((sum, { count }) => sum + count, 0));
    const place = withTilde(files[0].path, host.home) + (files[1] ? ` and ${plural(files.length - 1, 'other')}` : '');
    return [{ code: `transcript-${trouble}`, message: `${message}: ${place}.`, fix }];
  });
  if (!storeError) return notices;
  const message = `The store took no more counts, so the latest may be missing: ${errorMessage(storeError)}.`;
  return [...notices, { code: 'counts-behind', message, fix: 'Try again, and run "bindery doctor" if this stays.' }];
}

/** The server's reading, of which one runs at a time while requests are answered. */
export class BackgroundTranscriptReader {
  private running: Promise<TranscriptReadOutcome> | undefined;
  private progress: ReadingProgress = { doneBytes: 0, totalBytes: 0 };

  start(app: TranscriptReadContext): Promise<TranscriptReadOutcome> {
    return (this.running ??= readTranscripts(app, { onProgress: (progress) => (this.progress = progress) }).finally(
      () => (this.running = undefined),
    ));
  }

  /**
   * A reading that is under way began too early to have the latest, so another follows it.
   * Without `waitMs`, this waits until all is read.
   */
  async catchUp(app: TranscriptReadContext, waitMs?: number): Promise<TranscriptReadStatus> {
    const fresh = this.running ? this.running.then(() => this.start(app)) : this.start(app);
    const outcome = await (waitMs === undefined
      ? fresh
      : Promise.race([fresh, sleep(waitMs, undefined, { ref: false })]));
    return { reading: outcome ? null : this.progress, notices: transcriptReadNotices(app, outcome ?? {}) };
  }
}
