import { type FoundFact, hashOf, type Table, type TranscriptFormat, type TranscriptState } from '@bindery/engine';
import type { TranscriptRowLocation, TranscriptReadProblem } from '../../../db/usage/tables';
import type { IdentifiedTranscriptFact, TranscriptRow } from '../../../db/usage/transcripts';

/** A stretch of a transcript, and the place after it. The two are stored together. */
export interface TranscriptBatch {
  readonly row: TranscriptRow;
  readonly facts: readonly IdentifiedTranscriptFact[];
  readonly bytes: number;
}

/** A subagent's own prompt and context are not those of its session. */
const OF_SUBAGENTS = ['request', 'use', 'tool', 'read', 'change'];

const MAX_UNDATED = 100;

/** Gathers the facts of a transcript's rows, and counts what had to be skipped. */
export class TranscriptFactCollector {
  private readonly facts: IdentifiedTranscriptFact[] = [];
  /** From a file's first rows, which may bear no time. */
  private readonly undated: { found: FoundFact[]; address: TranscriptRowLocation }[] = [];

  constructor(
    private readonly format: TranscriptFormat,
    private readonly counts: Partial<Record<TranscriptReadProblem, number>>,
  ) {}

  count(trouble: TranscriptReadProblem): void {
    this.counts[trouble] = (this.counts[trouble] ?? 0) + 1;
  }

  get troubles(): TranscriptRow['troubles'] {
    return Object.keys(this.counts).length ? { ...this.counts } : null;
  }

  read(row: Table, state: TranscriptState, address: TranscriptRowLocation): void {
    const found = this.format.readRow(row, state);
    if (state.isNewer) this.counts.newer = 1;
    if (!found) return this.count('unknown-row');
    if (found.length && this.undated.length < MAX_UNDATED) this.undated.push({ found, address });
    const { sessionId, at, forkOf, isSubagent } = state;
    if (sessionId === undefined || at === undefined) return;
    const cwd = isSubagent ? undefined : state.cwd;
    for (const { found: facts, address: from } of this.undated.splice(0))
      for (const [index, { id, ...fact }] of facts.entries()) {
        if (isSubagent && !OF_SUBAGENTS.includes(fact.type)) continue;
        const body = fact.type === 'prompt' || fact.type === 'title' ? { ...fact, row: from } : fact;
        const name = id ?? `${sessionId}:${at}:${'offset' in from ? from.offset : from.id}:${index}`;
        this.facts.push({ id: hashOf(name, 20), sessionId, cwd, forkOf, at, body });
      }
  }

  take(): IdentifiedTranscriptFact[] {
    return this.facts.splice(0);
  }
}
