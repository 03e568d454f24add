import { endsInsideKey, redact, REDACTED, redactJson } from '@bindery/engine';
import type { Output } from '@bindery/schema';
import { insertEvent } from '../../db/events';
import type { WriteQueue } from '../../db/write-queue';
import type { App } from '../app';
import type { NewEvent } from '../event-log';
import type { LaunchEventBuffer } from './live-runs';

const MAX_TEXT = 64 * 1024;
/** Scanned beyond a cut, so that a secret across it is still recognised. */
const CUT_MARGIN = 4096;
const MAX_TRANSCRIPT_CHARACTERS = 32 * 1024 * 1024;
const CUT = '… [cut]';

/** Redacts, numbers and publishes what a harness says. */
export class HarnessOutputPublisher {
  /** `run.started` is number 1. */
  lastSeq = 1;
  private kept = 0;
  private insideKey = false;

  constructor(
    private readonly app: Pick<App, 'db' | 'events' | 'scanner'>,
    private readonly buffer: LaunchEventBuffer,
    private readonly options: {
      /** Set if the output is to be stored. */
      readonly keepThrough: WriteQueue | undefined;
      secrets(): readonly string[];
      ids(): Omit<NewEvent, 'type' | 'payload'>;
    },
  ) {}

  clean(text: string, limit = MAX_TEXT): string {
    const { scanner } = this.app;
    const spans = scanner.findOnce(text.slice(0, limit + CUT_MARGIN), this.options.secrets());
    const shown = spans.filter(({ start }) => start < limit);
    return redact(text.slice(0, limit), shown) + (text.length > limit ? CUT : '');
  }

  /** A tool's input stays valid JSON, unless it has to be cut. */
  private cleanInput(json: string): string {
    const redacted = redactJson(json, (text) => this.clean(text));
    return redacted.length > MAX_TEXT ? redacted.slice(0, MAX_TEXT) + CUT : redacted;
  }

  /** A harness that prints plain text gives one message for each line, so a private key spans several. */
  private cleanMessage(text: string): string {
    const continuesKey = this.insideKey && /^\s*([A-Za-z\d+/=]+|(Proc-Type|DEK-Info):.*)\s*$/.test(text);
    this.insideKey = endsInsideKey(text, continuesKey);
    return this.clean(continuesKey ? REDACTED : text);
  }

  private cleanField(type: Output['type'], name: string, text: string): string {
    if (type === 'run.tool_call' && name === 'input') return this.cleanInput(text);
    return type === 'run.message' ? this.cleanMessage(text) : this.clean(text);
  }

  publish({ type, payload: raw }: Output): void {
    const payload: Record<string, unknown> = { ...raw };
    for (const [name, value] of Object.entries(raw))
      if (typeof value === 'string') payload[name] = this.cleanField(type, name, value);
    const event = this.app.events.stamp({ type, ...this.options.ids(), payload });
    const size = JSON.stringify(event).length;
    const id = ++this.lastSeq;
    this.buffer.push({ id, event }, size);
    if ((this.kept += size) <= MAX_TRANSCRIPT_CHARACTERS)
      this.options.keepThrough?.add(() => insertEvent(this.app.db, event, id));
    this.app.events.wake();
  }

  /** An event that is stored, and goes to every reader, takes its place among the output too. */
  publishLifecycle(draft: NewEvent): void {
    const event = this.app.events.append({ ...draft, ...this.options.ids() }, this.lastSeq + 1);
    this.buffer.push({ id: ++this.lastSeq, event }, JSON.stringify(event).length);
  }

  /** For an event that the store has yet to take, so that those who follow the launch need not wait for that. */
  publishUnstored(draft: NewEvent): void {
    this.buffer.push({ id: this.lastSeq + 1, event: this.app.events.stamp({ ...draft, ...this.options.ids() }) }, 0);
    this.app.events.wake();
  }
}
