import type { Output } from '@bindery/schema';
import { insertEvent } from '../../db/events';
import type { App } from '../app';
import type { EventDraft } from '../event-log';
import type { OutputBuffer } from './live-runs';

const MAX_TEXT = 64 * 1024;
/** Scanned beyond a cut, so that a secret across it is still recognised. */
const CUT_MARGIN = 4096;
const MAX_TRANSCRIPT_CHARACTERS = 32 * 1024 * 1024;

/** Redacts, numbers and publishes what a harness says. */
export class RunOutput {
  /** `run.started` is number 1. */
  lastSeq = 1;
  private kept = 0;

  constructor(
    private readonly app: App,
    private readonly buffer: OutputBuffer,
    private readonly options: { readonly keep: boolean; readonly secrets: readonly string[] },
  ) {}

  async clean(text: string, limit = MAX_TEXT): Promise<string> {
    const redacted = await this.app.scanner.redact(text.slice(0, limit + CUT_MARGIN), this.options.secrets);
    return text.length > limit ? `${redacted.slice(0, limit)}… [cut]` : redacted;
  }

  async publish({ type, payload: raw }: Output, ids: Omit<EventDraft, 'type' | 'payload'>): Promise<void> {
    const payload: Record<string, unknown> = { ...raw };
    for (const [name, value] of Object.entries(raw))
      if (typeof value === 'string') payload[name] = await this.clean(value);
    const event = this.app.events.stamp({ type, ...ids, payload });
    const size = JSON.stringify(event).length;
    this.buffer.push({ id: ++this.lastSeq, event }, size);
    if (this.options.keep && (this.kept += size) <= MAX_TRANSCRIPT_CHARACTERS)
      insertEvent(this.app.db, event, this.lastSeq);
    this.app.events.wake();
  }
}
