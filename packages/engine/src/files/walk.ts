import { join } from 'node:path';
import type { Host } from '../host';

const MAX_FOLDERS = 2000;

export const isDocument = (name: string): boolean => /\.(md|mdx|markdown|txt|rst|adoc)$/i.test(name);

export const isMarkdown = (name: string): boolean => name.endsWith('.md');

/** The first `limit` files below `root` in name order, leaving out hidden ones and dependencies. Link loops are cut. */
export function walkFiles(host: Host, root: string, accept: (name: string) => boolean, limit: number): string[] {
  const files: string[] = [];
  const seen = new Set<string | undefined>();
  const visit = (folder: string) => {
    const real = host.realpath(folder);
    if (seen.has(real)) return;
    if (seen.size >= MAX_FOLDERS) return host.onLimit?.(root, '2,000 folders');
    seen.add(real);
    for (const name of [...host.list(folder)].sort()) {
      if (files.length >= limit) return;
      if (name.startsWith('.') || name === 'node_modules') continue;
      const path = join(folder, name);
      const kind = host.stat(path)?.kind;
      if (kind === 'directory') visit(path);
      else if (kind === 'file' && accept(name)) files.push(path);
    }
  };
  if (host.stat(root)) visit(root);
  return files;
}
