import { diagnostic, type Diagnostic, type Step } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';

/** Where an entry was declared, after any declarations that it displaced. */
export const declarationSteps = (catalog: Catalog, { key, origin }: Declared): Step[] => [
  ...(catalog.rivals.get(key) ?? []).map((rival): Step => ({ ...rival.origin, action: 'declared', overridden: true })),
  { ...origin, action: 'declared' },
];

/** What stands in the way of using an entry. */
export function faultsOf(catalog: Catalog, key: string): Diagnostic[] {
  const declared = catalog.byKey.get(key);
  const clashing = (catalog.rivals.get(key) ?? []).filter(({ clashes }) => clashes);
  const fix = 'Remove one declaration, or give it another id.';
  return [
    ...(declared?.faults ?? []),
    ...clashing.map(({ origin }) =>
      diagnostic('duplicate-id', {
        item: key,
        message: `${key} is declared differently in ${declared?.origin.source} and in ${origin.source}.`,
        fix,
      }),
    ),
  ];
}
