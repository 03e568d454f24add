import type { SecretSpan } from '../host';
import { isFilePath, isLiteralSecret, isSecretName, looksGenerated } from './shapes';

const TABLE = /^\|.*\n\|[ :|-]+\r?\n(?:\|.*(?:\n|$))+/gm;

/** A variable's name or an option stands in such cells far more often than a secret, and has no mix of cases and digits. */
const isCredential = (cell: string) =>
  isLiteralSecret(cell) &&
  looksGenerated(cell, 8) &&
  /[a-z].*[a-z]/.test(cell) &&
  /[A-Z]/.test(cell) &&
  !isFilePath(cell);

/** In a Markdown table, the heading of a column or the first cell of a row says what a cell holds. */
export const findSecretsInTables = (text: string): SecretSpan[] =>
  [...text.matchAll(TABLE)].flatMap(({ 0: table, index: tableStart }) => {
    const rows = [...table.matchAll(/^.+/gm)].map(({ 0: row, index: rowStart }) =>
      [...row.matchAll(/\|([ `*]*)([^|`*]*)/g)].map(({ 1: padding = '', 2: cell = '', index }) => ({
        cell: cell.trim(),
        start: tableStart + rowStart + index + 1 + padding.length,
      })),
    );
    const secretColumns = (rows[0] ?? []).map(({ cell }) => isSecretName(cell));
    return rows.slice(2).flatMap((row) => {
      const isSecretRow = isSecretName(row[0]?.cell ?? '');
      return row
        .filter(({ cell }, column) => (secretColumns[column] || (isSecretRow && column > 0)) && isCredential(cell))
        .map(({ cell, start }) => ({ rule: 'secret in a table', start, end: start + cell.length }));
    });
  });
