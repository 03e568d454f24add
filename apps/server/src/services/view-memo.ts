import type { Catalog } from '@bindery/engine';
import type { View } from '@bindery/schema';
import { revisionOf } from '../db/open';
import { Observations } from '../system/observations';
import type { App } from './app';

const KEPT_BYTES = 16 * 1024 * 1024;
const KEPT_ANSWERS = 64;

interface Answer {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly catalog: Catalog;
  readonly revision: string;
  readonly seen: Observations;
  readonly from: number;
  readonly until: number;
}

/** Gives an answer again for as long as the store, the clock and every file that it depended on would give the same. */
export class ViewMemo {
  private readonly answers = new Map<string, Answer>();

  async answer(
    app: App,
    question: string,
    compile: (app: App) => Promise<View>,
    show: (view: View) => string,
  ): Promise<Answer['bytes']> {
    const [catalog, revision, now] = [app.catalog.current, revisionOf(app.db), app.machine.now().getTime()];
    const known = this.answers.get(question);
    if (
      known?.catalog === catalog &&
      known.revision === revision &&
      known.from <= now &&
      now < known.until &&
      !known.seen.changed
    ) {
      app.files.add(known.seen);
      return known.bytes;
    }

    const seen = new Observations();
    const view = await compile({
      ...app,
      host: seen.watch(app.host),
      files: { add: (more) => seen.absorb(more) },
    }).finally(() => app.files.add(seen));
    // Its version is remembered by its signature.
    if (view.harness.path) seen.noteContent(view.harness.path);
    const bytes = new TextEncoder().encode(show(view));
    // Staleness moves by whole days, so never in the middle of a minute.
    const expiries = view.sources.map(({ expiresAt = '' }) => Date.parse(expiresAt) || Infinity);
    const until = Math.min(now - (now % 60_000) + 60_000, ...expiries);
    this.answers.delete(question);
    const size = [...this.answers.values()].reduce((sum, answer) => sum + answer.bytes.length, bytes.length);
    if (size > KEPT_BYTES || this.answers.size >= KEPT_ANSWERS) this.answers.clear();
    if (!seen.unsettled) this.answers.set(question, { bytes, catalog, revision, seen, from: now, until });
    return bytes;
  }
}
