// A title is never stored. It is read from the harness's own file each time that it is wanted.
import { asTable, harnessById, oneLine, parseRow, type TranscriptFormat, withoutBom } from '@bindery/engine';
import type { SessionTitleLocation } from '../../db/usage/tables';
import { readTranscriptDatabaseRow } from './reading/database';
import { readByteRange } from '../../system/file-lines';
import type { App } from '../app';

const MAX_TITLE = 100;
/** Far more than is shown, so that a secret which starts within the title is seen whole. */
const SCANNED_CHARACTERS = 8000;

function textAt(format: TranscriptFormat, { fact, row }: SessionTitleLocation): string | undefined {
  try {
    const read =
      'id' in row
        ? format.database && readTranscriptDatabaseRow(format.database, row.path, row.id)
        : parseRow(withoutBom(readByteRange(row.path, row.offset, row.length)));
    return format.textIn(asTable(read), fact);
  } catch {
    // The harness has deleted the file, or holds its lock.
    return undefined;
  }
}

export function redactAndShortenTitle(
  { scanner }: Pick<App, 'scanner'>,
  text: string | null | undefined,
): string | null {
  const characters = [...oneLine(scanner.redact(text?.trim().slice(0, SCANNED_CHARACTERS) ?? ''))];
  return (characters.length > MAX_TITLE ? [...characters.slice(0, MAX_TITLE - 1), '…'] : characters).join('') || null;
}

export function readSessionTitle(
  app: Pick<App, 'scanner'>,
  harness: string,
  addresses: readonly SessionTitleLocation[],
): string | null {
  const format = harnessById(harness)?.transcripts;
  for (const address of addresses) {
    const title = format && redactAndShortenTitle(app, textAt(format, address));
    if (title) return title;
  }
  return null;
}
