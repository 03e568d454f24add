import { join } from 'node:path';
import SSHConfig, { LineType } from 'ssh-config';
import { expandGlob } from '../files/glob';
import { expandPath, followLinks } from '../files/paths';
import { readText } from '../files/text';
import type { Host } from '../host';

const MAX_INCLUDE_DEPTH = 16;

export interface SshHosts {
  /** The patterns of each Host line. */
  readonly blocks: readonly { readonly patterns: readonly string[]; readonly path: string }[];
  /** Files that exist and could not be read, so that an alias may be declared unseen. */
  readonly unreadable: readonly string[];
}

/** The library splits and unquotes the words of a Host line only, so an Include line is parsed as one. */
function wordsOf(line: string): string[] {
  const [directive] = SSHConfig.parse(line.replace(/^\s*\w+/, 'Host'));
  if (directive?.type !== LineType.DIRECTIVE) return [];
  return typeof directive.value === 'string' ? [directive.value] : directive.value.map(({ val }) => val);
}

/** Parsed and never evaluated: `ssh -G` and the library's own `compute` would run `Match exec`. Only names are kept. */
export function readSshHosts(host: Host): SshHosts {
  const blocks: SshHosts['blocks'][number][] = [];
  const unreadable: string[] = [];
  const seen = new Set<string>();
  const read = (path: string, base: string, depth: number) => {
    const real = followLinks(host, path);
    if (depth > MAX_INCLUDE_DEPTH || seen.has(real)) return;
    seen.add(real);
    const text = readText(host, path);
    if (typeof text !== 'string') {
      if (text.problem === 'unreadable') unreadable.push(path);
      return;
    }
    // Other lines are dropped unread: they hold key paths, and quoting that the parser may refuse.
    for (const line of text.match(/^[ \t]*(host|include)[ \t=].*/gim) ?? []) {
      try {
        const words = wordsOf(line);
        if (/^\s*host/i.test(line)) blocks.push({ patterns: words, path });
        else
          for (const file of words.flatMap((word) => expandGlob(host, '/', expandPath(word, host.home, base)).sort()))
            read(file, base, depth + 1);
      } catch {
        unreadable.push(path);
      }
    }
  };
  for (const [folder, name] of [
    [join(host.home, '.ssh'), 'config'],
    ['/etc/ssh', 'ssh_config'],
  ] as const)
    read(join(folder, name), folder, 0);
  return { blocks, unreadable };
}

/** The library's own `glob` lets `?` match nothing, which ssh does not. */
const matches = (pattern: string, alias: string) =>
  /[*?]/.test(pattern)
    ? new RegExp(
        `^${pattern
          .replace(/[.+^${}()|[\]\\]/g, '\\$&')
          .replace(/\*+/g, '.*')
          .replaceAll('?', '.')}$`,
      ).test(alias)
    : pattern === alias;

/** The file that declares `alias`. A bare `Host *` matches everything, and so proves nothing. */
export const declarationOf = ({ blocks }: SshHosts, alias: string): string | undefined =>
  blocks.find(
    ({ patterns }) =>
      patterns.some((pattern) => /[^*?]/.test(pattern) && !pattern.startsWith('!') && matches(pattern, alias)) &&
      !patterns.some((pattern) => pattern.startsWith('!') && matches(pattern.slice(1), alias)),
  )?.path;
