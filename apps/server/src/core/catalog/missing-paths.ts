import { expandPath, type Host, pathFields, skillFileOf, startsAtProject, unreadable } from '@bindery/engine';
import { type Diagnostic, keyOf, type Listed } from '@bindery/schema';

/**
 * Warnings for an entry that was just stored, since a path is more often mistyped than made later. One that depends on
 * the project or on a variable is left to explain, and an instruction that fills a gap need not be there.
 */
export function diagnoseMissingPaths(host: Host, listed: Listed): Diagnostic[] {
  const { list, entry } = listed;
  if (list === 'instructions' && entry.fillsGap) return [];
  return pathFields(listed)
    .filter(({ value }) => !startsAtProject(value) && !value.includes('${'))
    .flatMap(({ path: [field], value }) => {
      const named = expandPath(value, host.home, '/');
      const path = list === 'skills' && field === 'path' ? skillFileOf(named) : named;
      const failure = host.stat(path) ? undefined : host.read(path, 0);
      if (!failure || failure instanceof Uint8Array || failure.problem !== 'missing') return [];
      return {
        ...unreadable(host, path, failure, { item: keyOf(list, entry.id) }),
        fix: 'Create it, or correct the path.',
      };
    });
}
