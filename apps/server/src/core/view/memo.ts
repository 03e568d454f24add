import { BoundedCache, type Catalog } from '@bindery/engine';
import type { View } from '@bindery/schema';
import { databaseChangeStamp } from '../../db/open';
import { FileDependencies } from '../../system/file-dependencies';
import type { App } from '../app';

const KEPT_BYTES = 16 * 1024 * 1024;
/** What an answer counts as at least, for the dependencies that it holds on to. */
const LEAST_WEIGHT = KEPT_BYTES / 64;

interface Answer {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly catalog: Catalog;
  readonly revision: string;
  readonly seen: FileDependencies;
  readonly from: number;
  readonly until: number;
}

/** Gives an answer again for as long as the store, the clock and every file that it depended on would give the same. */
export class ViewMemo {
  private readonly answers = new BoundedCache<Answer>(KEPT_BYTES);

  answer(
    app: Pick<App, 'catalog' | 'db' | 'files' | 'machine'>,
    question: string,
    compile: () => View,
    show: (view: View) => string,
  ): Answer['bytes'] {
    const catalog = app.catalog.current;
    const revision = databaseChangeStamp(app.db);
    const now = app.machine.now().getTime();
    const known = this.answers.get(question);
    if (
      known?.catalog === catalog &&
      known.revision === revision &&
      known.from <= now &&
      now < known.until &&
      !known.seen.changed
    ) {
      app.files.dependOn(known.seen);
      return known.bytes;
    }

    const seen = new FileDependencies();
    const view = app.files.track(compile, seen);
    const bytes = new TextEncoder().encode(show(view));
    const until = seen.holdsUntil(now);
    if (!seen.hasJustModifiedFile)
      this.answers.set(
        question,
        { bytes, catalog, revision, seen, from: now, until },
        Math.max(bytes.length, LEAST_WEIGHT),
      );
    return bytes;
  }
}
