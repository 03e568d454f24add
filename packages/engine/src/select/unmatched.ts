import { type Diagnostic, diagnostic, suggest } from '@bindery/schema';
import type { Catalog } from '../catalog/catalog';
import { describeUnknown, namesEntry } from '../catalog/references';
import type { ResolvedProfile } from '../resolve/profile';

/** A slip in `exclude` would silently let something through. */
export function unmatchedSelectors(catalog: Catalog, profile: ResolvedProfile): Diagnostic[] {
  const fixFor = (selector: string) => {
    if (namesEntry(selector)) return catalog.byKey.has(selector) ? undefined : describeUnknown(catalog, selector).fix;
    if (!selector.startsWith('tag:') || selector === 'tag:*') return undefined;
    return catalog.tags.has(selector)
      ? undefined
      : suggest(selector, catalog.tags, 'Give an entry that tag, or remove the selector.');
  };
  return [...profile.exclude, ...profile.onDemand].flatMap(
    ({ selector, source, occasional, mayMatchNothing = occasional }) => {
      const fix = mayMatchNothing ? undefined : fixFor(selector);
      return fix
        ? diagnostic('selector-unmatched', { item: source, message: `${selector} matches nothing.`, fix })
        : [];
    },
  );
}
