// What routes give as `isLong`. A second process takes about half a second to start, so short work stays in the server.
import { countEntries } from '../../db/entries';
import { databaseBytes } from '../../db/open';
import type { RequestContext } from './route';

const LARGE_BODY_BYTES = 32 * 1024;
const MANY_ENTRIES = 500;
const LARGE_STORE_BYTES = 4 * 1024 * 1024;

type Call = Pick<RequestContext, 'app' | 'bytes'>;

export const hasLargeBody = ({ bytes }: Call): boolean => bytes.length > LARGE_BODY_BYTES;
export const hasManyEntries = ({ app }: Call): boolean => countEntries(app.db) > MANY_ENTRIES;
export const hasLargeStore = ({ app }: Call): boolean => databaseBytes(app.db) > LARGE_STORE_BYTES;
