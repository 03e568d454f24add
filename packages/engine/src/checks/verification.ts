import { plural, type Resource } from '@bindery/schema';
import { failed, type Finding, fresh } from './finding';

const DEFAULT_STALE_AFTER_DAYS = 30;
const DAY_MS = 86_400_000;

/** How long ago a person confirmed a resource. */
export function checkVerification(
  item: string,
  { id, lastVerified, staleAfterDays: limitDays = DEFAULT_STALE_AFTER_DAYS }: Resource,
  now: Date,
): Finding {
  const fix = `Confirm that its facts still hold, then run: bindery verify ${id}`;
  if (!lastVerified)
    return {
      item,
      check: 'verified',
      subject: id,
      state: 'unchecked',
      evidence: 'Nobody has confirmed it.',
      fix,
      limitDays,
    };
  const ageDays = Math.floor((now.getTime() - Date.parse(lastVerified)) / DAY_MS);
  const age = { ageDays: Math.max(ageDays, 0), limitDays };
  // A day's grace, for those east of Greenwich.
  if (ageDays >= -1 && ageDays <= limitDays)
    return { ...fresh(item, 'verified', id, `A person confirmed it on ${lastVerified}.`), ...age };
  const when = ageDays < 0 ? 'which is in the future' : `${plural(ageDays, 'day')} ago (the limit is ${limitDays})`;
  return {
    ...failed(item, 'verified', id, 'stale', `${id} was last verified on ${lastVerified}, ${when}.`, fix),
    state: 'stale',
    ...age,
  };
}
