import { type CatalogPage, type CatalogRow, type Entry, type List, NOUNS } from '@bindery/schema';
import { stringify } from 'yaml';
import { describeReferrer, type EntryReferrer } from '../catalog/editing/referrers';
import type { EntryRemovalResult } from '../catalog/editing/remove';
import type { SetFieldsResult } from '../catalog/editing/set';
import { formatWrappedDiagnostics } from './diagnostics-text';
import { formatFieldChange } from './history-text';
import { type TableCell, type TerminalPainter, stripControlChars, formatTable } from './terminal';

const SUMMARY_LENGTH = 48;
const UNDO = '"bindery undo" takes this back.';

/** A place that declares an entry, as it follows "is" in a sentence. */
function placeOf(source: string): string {
  if (source === 'built-in') return 'built in';
  return source === 'catalog' ? 'in the store' : `in ${source}`;
}

function shortSummary({ summary }: CatalogRow): string {
  const characters = Array.from(summary.trim().replace(/\s+/g, ' '));
  return characters.length > SUMMARY_LENGTH
    ? `${characters.slice(0, SUMMARY_LENGTH - 1).join('')}…`
    : characters.join('');
}

export function formatEntryList({ items }: CatalogPage, list: List | undefined, paint: TerminalPainter): string {
  if (!items.length)
    return `There are no ${list === 'knowledge' ? 'knowledge entries' : (list ?? 'entries')} to list. "bindery set ${list ? NOUNS[list] : 'KIND'}:ID FIELD=VALUE" creates one.`;
  const rows = items.map((row): TableCell[] => [
    row.key,
    shortSummary(row),
    [row.stored ? 'store' : row.source, paint.dim],
  ]);
  return formatTable(rows, [], '').join('\n');
}

export interface EntryWithSourceAndUsers {
  readonly key: string;
  readonly entry: Entry;
  readonly source: string;
  readonly needsApproval?: boolean;
  readonly rivals: readonly { readonly source: string; readonly clashes: boolean }[];
  readonly referrers: readonly EntryReferrer[];
  /** What a project's .bindery.yaml adds to it. */
  readonly shared?: { readonly source: string; readonly fields: object };
}

/** The entry as YAML, with all else in comments, so that the output can be pasted into a manifest. */
export function formatEntry(
  { key, entry, source, shared, ...detail }: EntryWithSourceAndUsers,
  paint: TerminalPainter,
): string {
  const yaml = (value: object) => stripControlChars(stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }));
  const comment = (text: string) => paint.dim(stripControlChars(text).trimEnd().replace(/^/gm, '# '));
  return [
    comment(`${key} is ${placeOf(source)}.${detail.needsApproval ? ' It waits for "bindery allow".' : ''}`),
    ...detail.rivals.map((rival) =>
      comment(
        `${rival.clashes ? 'It clashes with' : 'It is used instead of'} the one that is ${placeOf(rival.source)}.`,
      ),
    ),
    ...detail.referrers.map((referrer) => comment(`Used by ${describeReferrer(referrer)}.`)),
    yaml(entry).replace(/\n$/, ''),
    ...(shared ? [comment(`${shared.source} adds these, unless they are set above:\n${yaml(shared.fields)}`)] : []),
  ].join('\n');
}

export function formatSavedEntry(
  { key, created, fields, similar, warnings }: SetFieldsResult,
  paint: TerminalPainter,
): string {
  if (!created && !fields.length) return stripControlChars(`${key} is unchanged.`);
  return [
    `${paint.bold(stripControlChars(`${created ? 'Created' : 'Updated'} ${key}.`))} ${UNDO}`,
    ...fields.map((field) => formatFieldChange(field, created ? 'created' : 'updated', paint)),
    ...formatWrappedDiagnostics(warnings, paint),
    ...(similar ? [paint.yellow(stripControlChars(describeSimilarEntryKey(similar)))] : []),
  ].join('\n');
}

export const describeSimilarEntryKey = (similar: string): string => `This is a new entry. Did you mean ${similar}?`;

export const describeWhatRemovalLeaves = ({ remainsIn, referrers }: EntryRemovalResult): string[] => [
  ...(remainsIn ? [`The one that is ${placeOf(remainsIn)} applies now.`] : []),
  ...referrers.map((referrer) => `It is still named by ${describeReferrer(referrer)}.`),
];

export const formatEntryRemoval = (removal: EntryRemovalResult): string =>
  stripControlChars([`Removed ${removal.key}. ${UNDO}`, ...describeWhatRemovalLeaves(removal)].join('\n'));
