import { join } from 'node:path';
import SSHConfig, { LineType } from 'ssh-config';
import { expandGlob } from '../files/glob';
import { expandPath, followLinks } from '../files/paths';
import { readText } from '../files/text';
import type { Host } from '../host';

const MAX_INCLUDE_DEPTH = 16;

interface SshBlock {
  readonly patterns: readonly string[];
  readonly path: string;
  /** The criterion of a Match line. `host` is tested after HostName is applied, so it mostly holds no aliases. */
  readonly match?: 'originalhost' | 'host';
}

export interface SshHosts {
  /** The patterns of each Host or Match line. */
  readonly blocks: readonly SshBlock[];
  /** Files that could not be read, or are included deeper than ssh allows, so that an alias may be declared unseen. */
  readonly unreadable: readonly string[];
}

/** The library splits and unquotes the words of a Host line only, so an Include line is parsed as one. */
function wordsOf(line: string): string[] {
  const [directive] = SSHConfig.parse(line.replace(/^\s*\w+/, 'Host'));
  if (directive?.type !== LineType.DIRECTIVE) return [];
  return typeof directive.value === 'string' ? [directive.value] : directive.value.map(({ val }) => val);
}

/** Whatever else a Match line asks is taken to hold, since only running it could tell. */
function matchBlock(line: string, path: string): SshBlock[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s="'])+/g)?.slice(1) ?? [];
  const criteria = new Map<string, string>();
  for (let word = words.shift(); word && !word.startsWith('#'); word = words.shift())
    if (!/^!?(all|canonical|final)$/i.test(word)) criteria.set(word.toLowerCase(), words.shift() ?? '');
  const patternsOf = (criterion: string) => criteria.get(criterion)?.replace(/["']/g, '').split(',') ?? [];
  const match = (['originalhost', 'host'] as const).find((criterion) => criteria.has(criterion));
  if (!match) return [];
  return [{ path, match, patterns: [...patternsOf(match), ...patternsOf(`!${match}`).map((name) => `!${name}`)] }];
}

/** Parsed and never evaluated: `ssh -G` and the library's own `compute` would run `Match exec`. Only names are kept. */
export function readSshHosts(host: Host): SshHosts {
  const blocks: SshBlock[] = [];
  const unreadable: string[] = [];
  const seen = new Set<string>();
  const read = (path: string, base: string, depth: number) => {
    const real = followLinks(host, path);
    if (seen.has(real)) return;
    if (depth > MAX_INCLUDE_DEPTH) return void unreadable.push(path);
    seen.add(real);
    const text = readText(host, path);
    if (typeof text !== 'string') {
      if (text.problem === 'unreadable') unreadable.push(path);
      return;
    }
    // Other lines are dropped unread: they hold key paths, and quoting that the parser may refuse.
    for (const line of text.match(/^[ \t]*(host|match|include)[ \t=].*/gim) ?? []) {
      try {
        if (/^\s*match/i.test(line)) blocks.push(...matchBlock(line, path));
        else if (/^\s*host/i.test(line)) blocks.push({ patterns: wordsOf(line), path });
        else
          for (const file of wordsOf(line).flatMap((word) =>
            expandGlob(host, '/', expandPath(word, host.home, base)).sort(),
          ))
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
  blocks.find(({ patterns, match }) => {
    // Match ignores case, and Host does not.
    const fits = (pattern: string) =>
      match ? matches(pattern.toLowerCase(), alias.toLowerCase()) : matches(pattern, alias);
    return (
      patterns.some((pattern) => /[^*?]/.test(pattern) && !pattern.startsWith('!') && fits(pattern)) &&
      !patterns.some((pattern) => pattern.startsWith('!') && fits(pattern.slice(1)))
    );
  })?.path;
