// A title is never stored. It is read from the harness's own file each time that it is wanted.
import { asTable, harnessById, oneLine, parseRow, type TranscriptFormat, withoutBom } from '@bindery/engine';
import type { TitleAddress } from '../../db/usage/tables';
import { readDatabaseRow } from './reading/database';
import { readRange } from '../../system/file-lines';
import type { App } from '../app';

const MAX_TITLE = 100;
/** Far more than is shown, so that a secret which starts within the title is seen whole. */
const SCANNED_CHARACTERS = 8000;

function textAt(format: TranscriptFormat, { fact, row }: TitleAddress): string | undefined {
  try {
    const read =
      'id' in row
        ? format.database && readDatabaseRow(format.database, row.path, row.id)
        : parseRow(withoutBom(readRange(row.path, row.offset, row.length)));
    return format.textIn(asTable(read), fact);
  } catch {
    // The harness has deleted the file, or holds its lock.
    return undefined;
  }
}

export function asTitle({ scanner }: Pick<App, 'scanner'>, text: string | null | undefined): string | null {
  const characters = [...oneLine(scanner.redact(text?.trim().slice(0, SCANNED_CHARACTERS) ?? ''))];
  return (characters.length > MAX_TITLE ? [...characters.slice(0, MAX_TITLE - 1), '…'] : characters).join('') || null;
}

export function readTitle(
  app: Pick<App, 'scanner'>,
  harness: string,
  addresses: readonly TitleAddress[],
): string | null {
  const format = harnessById(harness)?.transcripts;
  for (const address of addresses) {
    const title = format && asTitle(app, textAt(format, address));
    if (title) return title;
  }
  return null;
}
