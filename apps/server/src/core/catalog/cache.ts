import {
  buildCatalog,
  type Catalog,
  declare,
  type Declared,
  describeUnknown,
  type Host,
  type Source,
  STORE_ORIGIN,
} from '@bindery/engine';
import { keyOf, type List, type Listed, NOUNS } from '@bindery/schema';
import { allEntries, markEntriesFreeOfSecrets } from '../../db/entries';
import { lastEventId } from '../../db/events';
import { type Database, inWriteTransactionWithShortWait } from '../../db/open';
import { attempt } from '../../system/host';
import { letOthersIn } from '../../system/pause';
import { UserError } from '../../system/user-error';
import { declareWithoutSecrets } from './stored-secrets';

export const storedEntryAsDeclaration = ({ list, entry }: Listed): Declared => declare(list, entry, STORE_ORIGIN);
export const isDeclaredInStore = ({ origin }: Declared): boolean => origin === STORE_ORIGIN;

/** The catalog, read again only after a change. Every change logs an event, whichever process makes it. */
export class CatalogCache {
  private cached: { revision: number; stored: readonly Declared[]; catalog: Catalog } | undefined;
  private live: readonly Source[] = [];

  constructor(
    private readonly db: Database,
    private readonly findSecrets: Host['findSecrets'],
  ) {}

  /** Sets the sources that are read from files. */
  include(live: readonly Source[]): void {
    if (live.length === this.live.length && live.every((source, index) => source === this.live[index])) return;
    this.live = live;
    this.cached = undefined;
  }

  get current(): Catalog {
    return this.load().catalog;
  }

  /** Call it before other work that cannot pause, so that a server does not do both without a break. */
  async loadAndPause(): Promise<void> {
    this.load();
    await letOthersIn();
  }

  get stored(): readonly Declared[] {
    return this.load().stored;
  }

  /** The catalog as it would be if the store held `stored`. */
  preview(stored: readonly Declared[]): Catalog {
    return buildCatalog([{ origin: STORE_ORIGIN, entries: stored }, ...this.live]);
  }

  private load() {
    const revision = lastEventId(this.db, 'catalog.changed');
    if (this.cached?.revision === revision) return this.cached;
    const screened: Declared[] = [];
    const stored = allEntries(this.db).map((row) => {
      if (!row.mayHoldSecret) return storedEntryAsDeclaration(row);
      const declared = declareWithoutSecrets(row, this.findSecrets);
      if (!declared.faults) screened.push(declared);
      return declared;
    });
    // If the store cannot be written now, they are screened again next time.
    if (screened.length)
      attempt(() => inWriteTransactionWithShortWait(this.db, () => markEntriesFreeOfSecrets(this.db, screened), 0));
    return (this.cached = { revision, stored, catalog: this.preview(stored) });
  }
}

export function requireEntry<L extends List>(catalog: Catalog, list: L, id: string, field?: string): Declared<L> {
  const declared = catalog.get(list, id.normalize('NFC'));
  if (declared) return declared;
  throw new UserError('not-found', {
    code: `${NOUNS[list]}-unknown`,
    field,
    ...describeUnknown(catalog, keyOf(list, id)),
  });
}
