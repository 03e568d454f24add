import { splitKey } from '@bindery/schema';
import type { ResolvedProfile } from '../resolve/profile';

export function matches(selector: string, key: string, tags: readonly string[] = []): boolean {
  if (selector === key) return true;
  const { kind, id } = splitKey(selector);
  if (kind === 'tag') return id === '*' ? tags.length > 0 : tags.includes(id);
  return id === '*' && key.startsWith(`${kind}:`);
}

export const excludes = (
  { exclude }: Pick<ResolvedProfile, 'exclude'>,
  key: string,
  tags?: readonly string[],
): boolean => exclude.some(({ selector }) => matches(selector, key, tags));
