import { diagnostic } from '@bindery/schema';
import { splitFrontMatter } from '../files/front-matter';
import { readText } from '../files/text';
import { asString } from '../files/values';
import type { Host } from '../host';
import { type NativeFileCollector, type RawNativeFile, reason } from './collector';

type Dropped = Pick<RawNativeFile, 'path' | 'plugin'> & { readonly kind: 'skill' | 'subagent' };

const UNQUOTED_COLON = /^[\w-]+:\s+[^"'|>\s].*:(\s|$)/;

/** The line of the field that `why` names, or else of the value that most often breaks YAML. */
export function lineOfFault(host: Host, path: string, why: string): number {
  const text = readText(host, path);
  const lines = typeof text === 'string' ? text.split('\n') : [];
  const header = lines.slice(0, lines.findIndex((line, index) => index > 0 && line.startsWith('---')) + 1);
  const words = new Set(why.split(/[^\w-]+/));
  const named = header.findIndex((line) => words.has(/^([\w-]+):/.exec(line)?.[1] ?? '-'));
  return Math.max(named < 0 ? header.findIndex((line) => UNQUOTED_COLON.test(line)) : named, 0) + 1;
}

/** As in "no name and no description", for the fields that are not text. Empty if all are. */
export const describeMissingFields = (fields: Record<string, unknown>, lack = 'no'): string =>
  Object.keys(fields)
    .filter((field) => typeof fields[field] !== 'string')
    .map((field) => `${lack} ${field}`)
    .join(' and ');

/** Lists and reports a skill or subagent that a harness drops for its front matter. */
export function dropInvalid(
  findings: NativeFileCollector,
  harness: string,
  dropped: Dropped,
  why: string,
  fix: string,
): void {
  const { path, kind } = dropped;
  const text = readText(findings.host, path);
  const name = typeof text === 'string' ? asString(splitFrontMatter(text).fields.name) : undefined;
  findings.add({ ...dropped, name, status: 'ignored', reason: reason(`${kind}-invalid`, why) });
  findings.diagnostics.push(
    diagnostic(`${kind}-invalid`, {
      message: `${harness} skips ${findings.show(path)}: ${why}.`,
      fix,
      location: { path, line: lineOfFault(findings.host, path, why) },
    }),
  );
}

export const switchedOff = (how: string) => ({ status: 'ignored', reason: reason('disabled', how) }) as const;
