import { diagnostic, type Diagnostic, type Step } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';

/** Where an entry was declared, after any declarations that it displaced. */
export const declarationSteps = (catalog: Catalog, { key, origin }: Declared): Step[] => [
  ...(catalog.rivals.get(key) ?? []).map((rival): Step => ({ ...rival.origin, action: 'declared', overridden: true })),
  { ...origin, action: 'declared' },
];

export const clashesOf = (catalog: Catalog, key: string): Diagnostic[] =>
  (catalog.rivals.get(key) ?? [])
    .filter(({ clashes }) => clashes)
    .map((rival) =>
      diagnostic('duplicate-id', {
        item: key,
        message: `${key} is declared differently in ${catalog.byKey.get(key)?.origin.source} and in ${rival.origin.source}.`,
        fix: 'Remove one declaration, or give it another id.',
      }),
    );
