import { splitKey } from '@bindery/schema';

export function matches(selector: string, key: string, tags: readonly string[] = []): boolean {
  if (selector === key) return true;
  const { kind, id } = splitKey(selector);
  return kind === 'tag' ? (id === '*' ? tags.length > 0 : tags.includes(id)) : id === '*' && key.startsWith(`${kind}:`);
}
