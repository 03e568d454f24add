// How the terminal and the dashboard describe the history.
import type { CatalogChange } from '../history';
import type { ImportResult } from '../onboarding';
import { formatNumber, plural } from './wording';

const ACTIONS = ['created', 'updated', 'deleted'] as const;
const NAMED_ENTRIES = 2;

/** As in "bindery import", or "dashboard: PUT /v1/tools/:id". */
export const describeDoor = ({ door, via }: Pick<CatalogChange, 'door' | 'via'>): string =>
  door === 'cli' ? via : `${door === 'api' ? 'API' : door}: ${via}`;

export const entryCount = ({ counts }: CatalogChange): number => counts.created + counts.updated + counts.deleted;

/** As in "updated project:shop (bindings.staging)", or "created 12 entries, updated 1". */
export function describeChange(change: CatalogChange): string {
  const { counts, entries } = change;
  if (entryCount(change) <= NAMED_ENTRIES)
    return entries
      .map(
        ({ key, action, fields }) =>
          `${action} ${key.replace(/^file:/, 'the file ')}${fields.length ? ` (${fields.join(', ')})` : ''}`,
      )
      .join(', ');
  return ACTIONS.filter((action) => counts[action] > 0)
    .map(
      (action, index) =>
        `${action} ${index ? formatNumber(counts[action]) : plural(counts[action], 'entry', 'entries')}`,
    )
    .join(', ');
}

/** How a change stands to others, as in "undoes 3, undone by 5". Empty for an ordinary change that is in effect. */
export const describeUndoState = ({ undoes, undoneBy }: CatalogChange): string =>
  [undoes && `undoes ${undoes}`, undoneBy && `undone by ${undoneBy}`].filter(Boolean).join(', ');

/** Why the history counts an import differently from the import itself. Empty if the two agree. */
export function describeImportedEntryCount({ offers, applied }: Pick<ImportResult, 'offers' | 'applied'>): string {
  const written = new Set([...applied.created, ...applied.updated]);
  const picked = offers.filter((offer) => offer.picked);
  if (written.size === picked.length) return '';
  const inProject = picked.filter(({ key }) => !written.has(key)).length;
  if (!inProject) return 'The history also lists the project, which names them.';
  return `The history shows ${formatNumber(inProject)} of them as part of the project's own entry.`;
}
