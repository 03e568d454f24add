// What makes a request long. The second process takes about half a second to start, so short work stays in the server.
import { countEntries } from '../../db/entries';
import { databaseBytes, databaseChangeStamp } from '../../db/open';
import { WorkLimit } from '../../system/work-limit';
import type { RequestContext } from './route';

const LARGE_BODY_BYTES = 32 * 1024;
const MANY_ENTRIES = 500;
const LARGE_STORE_BYTES = 4 * 1024 * 1024;

type Call = Pick<RequestContext, 'app' | 'bytes'>;

export const hasLargeBody = ({ bytes }: Call): boolean => bytes.length > LARGE_BODY_BYTES;
export const hasManyEntries = ({ app }: Call): boolean => countEntries(app.db) > MANY_ENTRIES;
export const hasLargeStore = ({ app }: Call): boolean => databaseBytes(app.db) > LARGE_STORE_BYTES;

/** For `movesIfSlow`. A request that has changed something must not run twice. */
export function workLimitUntilFirstChange({ db }: Call['app']): WorkLimit {
  const revision = databaseChangeStamp(db);
  return new WorkLimit(() => !db.$client.inTransaction && databaseChangeStamp(db) === revision);
}
