import { hashOf } from './values';

const MAX_PLAIN_LENGTH = 40;

/** A readable stem plus a hash of the whole id, so that distinct ids stay distinct and each keeps its name. */
export function hashedName(id: string): string {
  const stem = id
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 24)
    .replace(/-$/, '');
  return `${stem ?? 'item'}-${hashOf(id, 6)}`;
}

/** `team/docs` goes by `docs`, unless another of `ids` would too. */
export function shortId(id: string, ids: readonly string[]): string {
  const last = (one: string) => one.slice(one.lastIndexOf('/') + 1);
  return id.includes('/') && !ids.some((other) => other !== id && last(other) === last(id)) ? last(id) : id;
}

/** An id as a file or server name. Lower case only, since some file systems fold it. */
export const safeName = (id: string): string =>
  id.length <= MAX_PLAIN_LENGTH && /^[a-z\d]+([-_][a-z\d]+)*$/.test(id) ? id : hashedName(id);

/** `name`, or else the first of `name-2`, `name-3` and so on that is not taken. */
export function freeName(name: string, isTaken: (candidate: string) => boolean): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count++) candidate = `${name}-${count}`;
  return candidate;
}
