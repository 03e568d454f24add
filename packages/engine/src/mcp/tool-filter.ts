import { matchesWildcard } from '../files/glob';
import { unique } from '../files/values';
import type { ToolFilter } from './server';

/** The filter that lets through only what all of these do. */
export function combineFilters(...filters: readonly ToolFilter[]): {
  includeTools?: string[];
  excludeTools?: string[];
} {
  const excluded = unique(filters.flatMap(({ excludeTools = [] }) => excludeTools));
  const [first, ...rest] = filters.flatMap(({ includeTools }) => (includeTools ? [includeTools] : []));
  const includeTools = first?.filter(
    (tool) => rest.every((list) => list.includes(tool)) && !excluded.some((name) => matchesWildcard(tool, name)),
  );
  return { includeTools, excludeTools: includeTools || !excluded.length ? undefined : excluded };
}

/** For a harness whose filters take whole names only. */
export const refuseWildcards = ({ includeTools = [], excludeTools = [] }: ToolFilter): string | undefined =>
  [...includeTools, ...excludeTools].some((name) => name.includes('*'))
    ? 'it cannot switch off tools by a pattern'
    : undefined;
