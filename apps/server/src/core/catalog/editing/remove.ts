import { unique } from '@bindery/engine';
import { type Applied, fieldName } from '@bindery/schema';
import { inWriteTransaction } from '../../../db/open';
import { UserError } from '../../../system/user-error';
import type { AppWithCatalog } from '../../app';
import type { ProjectOrFolderRequest } from '../../view/request';
import { deleteEntry } from '../entries';
import { loadFolderCatalog } from './here';
import { type EntryKey, parseEntryKey, requireDeclaredEntry, throwIfDeclaredInFile } from './keys';
import { describeReferrer, findEntryReferrers, type EntryReferrer } from './referrers';

export interface EntryRemovalResult {
  readonly key: string;
  readonly applied: Applied;
  /** Where the key is still declared, as when a built-in Profile comes back. */
  readonly remainsIn?: string;
  /** What still names it, and did not stop the removal. */
  readonly referrers: readonly EntryReferrer[];
}

const NAMED_STEPS = 5;

const shellWord = (word: string) => (/^[\p{L}\d_.:=/@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** How to take the key out of one referrer. */
function stepFor({ key, path, source }: EntryReferrer, removed: EntryKey): string {
  if (source) return `edit ${source}`;
  const field = fieldName(path);
  const isRole = path[0] === 'bindings' && path.length === 2;
  const member = path[0] === 'include' ? removed.key : removed.id;
  return `bindery set ${shellWord(key)} ${isRole ? `--unset ${shellWord(field)}` : shellWord(`${field}-=${member}`)}`;
}

/** The API's refusal, with the field of each use and the command that ends it. */
function inUseError({ extras }: UserError, removed: EntryKey, referrers: readonly EntryReferrer[]): UserError {
  const { usedBy = [] } = extras;
  const overlays = usedBy.filter((user) => user.startsWith('overlay:'));
  const needing = referrers.filter(
    ({ key, path }) => usedBy.includes(key) && !['exclude', 'onDemand'].includes(path[0] ?? ''),
  );
  const steps = unique([
    ...needing.map((referrer) => stepFor(referrer, removed)),
    ...overlays.map((overlay) => `end ${overlay} in the dashboard, or let it expire`),
  ]);
  const more = steps.length > NAMED_STEPS ? `; and ${steps.length - NAMED_STEPS} more` : '';
  const message = `${removed.key} is used by ${[...referrers.map(describeReferrer), ...overlays].join(', ')}.`;
  const fix = `Take it out first: ${steps.slice(0, NAMED_STEPS).join('; ')}${more}`;
  return new UserError('conflict', { code: 'in-use', message, fix }, extras);
}

export function removeEntry(app: AppWithCatalog, request: ProjectOrFolderRequest, key: string): EntryRemovalResult {
  return inWriteTransaction(app.db, () => {
    const here = loadFolderCatalog(app, request);
    const wanted = parseEntryKey(app, here.catalog, key);
    throwIfDeclaredInFile(requireDeclaredEntry(here.catalog, wanted), 'Remove');
    const referrers = findEntryReferrers(app, here, wanted.key);
    const remainsIn = here.catalog.rivals.get(wanted.key)?.[0]?.origin.source;
    try {
      const applied = deleteEntry(app, wanted.list, wanted.id, {});
      return { key: wanted.key, applied, remainsIn, referrers: remainsIn ? [] : referrers };
    } catch (error) {
      throw error instanceof UserError && error.code === 'in-use' ? inUseError(error, wanted, referrers) : error;
    }
  });
}
