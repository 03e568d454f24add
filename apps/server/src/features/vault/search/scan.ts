import { isDocument, isInside, OwnFiles } from '@bindery/engine';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../../core';
import { statSignature } from '../../../system/host';

const MAX_DOCUMENTS = 100_000;

/** The stat signature of each document below a real path, by its name from there. Hidden ones are skipped, and so are links that lead out or to a file that is not the folder's own. */
export function scanDocuments(
  { host }: Pick<App, 'host'>,
  root: string,
  onFolder: (path: string) => void,
): Map<string, string> {
  const documents = new Map<string, string>();
  const own = new OwnFiles(host, root);
  const mayFollow = (real = '') => isInside(real, root) && own.has(real);
  const visit = (within: string) => {
    onFolder(join(root, within));
    for (const entry of entriesOf(join(root, within))) {
      const name = within ? `${within}/${entry.name}` : entry.name;
      if (entry.name.startsWith('.') || entry.name === 'node_modules' || documents.size >= MAX_DOCUMENTS) continue;
      if (entry.isDirectory()) visit(name);
      else if (isDocument(name) && (entry.isFile() || mayFollow(host.realpath(join(root, name)))))
        documents.set(name, statSignature(`${root}/${name}`));
    }
  };
  if (host.stat(root)?.kind === 'directory') visit('');
  else {
    onFolder(root);
    documents.set('', statSignature(root));
  }
  return documents;
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
