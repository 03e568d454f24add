import { plural, shellWord } from '@bindery/schema';
import { STORE_ORIGIN } from '../catalog/catalog';
import type { CandidateOf } from '../resolve/candidate';
import { failed, type Finding, fresh } from './finding';

const DEFAULT_STALE_AFTER_DAYS = 30;
const DAY_MS = 86_400_000;

/** How long ago a person confirmed a resource. */
export function checkVerification({ key: item, value, provenance }: CandidateOf<'resource'>, now: Date): Finding {
  const { id, lastVerified, staleAfterDays: limitDays = DEFAULT_STALE_AFTER_DAYS } = value;
  const file = provenance.find(({ action, source }) => action === 'declared' && source !== STORE_ORIGIN.source)?.source;
  const step = file ? `set its lastVerified to today's date in ${file}` : `run: bindery verify ${shellWord(id)}`;
  const fix = `Confirm that its facts still hold, then ${step}`;
  if (!lastVerified) {
    const evidence = 'Nobody has confirmed it.';
    return { item, check: 'verified', subject: id, state: 'unchecked', evidence, fix, limitDays, file };
  }
  const ageDays = Math.floor((now.getTime() - Date.parse(lastVerified)) / DAY_MS);
  const details = { ageDays: Math.max(ageDays, 0), limitDays, file };
  // A day's grace, for those east of Greenwich.
  if (ageDays >= -1 && ageDays <= limitDays)
    return { ...fresh(item, 'verified', id, `A person confirmed it on ${lastVerified}.`), ...details };
  const when = ageDays < 0 ? 'which is in the future' : `${plural(ageDays, 'day')} ago (the limit is ${limitDays})`;
  return {
    ...failed(item, 'verified', id, 'stale', `${id} was last verified on ${lastVerified}, ${when}.`, fix),
    state: 'stale',
    ...details,
  };
}
