import { isDocument, isInside, OwnFiles } from '@bindery/engine';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../../core';
import { statSignature } from '../../../system/host';

const MAX_DOCUMENTS = 100_000;

/**
 * Maps the name of each document below `root`, a real path, to its stat signature. It skips hidden files, and links
 * that lead out of the folder or to a file that is not its own.
 */
export function listDocumentFiles(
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
