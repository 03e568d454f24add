import { join } from 'node:path';
import { splitFrontMatter } from '../files/front-matter';
import { asText, type Table } from '../files/values';
import type { Host } from '../host';
import { describeMissingFields, dropInvalid } from './dropped';
import { type NativeFileCollector, type RawNativeFile, reason } from './collector';

const MAX_DEPTH = 6;
const MAX_FOLDERS = 2000;

/** Every SKILL.md below `root`, through linked folders too. */
export function skillFilesIn(host: Host, root: string, { hidden }: { hidden: boolean }): string[] {
  const seen = new Set<string | undefined>();
  const visit = (folder: string, depth: number): string[] => {
    if (depth > MAX_DEPTH || host.stat(folder)?.kind !== 'directory' || seen.has(host.realpath(folder))) return [];
    if (seen.size >= MAX_FOLDERS) {
      host.onLimit?.(root, '2,000 folders');
      return [];
    }
    seen.add(host.realpath(folder));
    const names = [...host.list(folder)].filter((name) => hidden || !name.startsWith('.')).sort();
    return names.flatMap((name) => (name === 'SKILL.md' ? join(folder, name) : visit(join(folder, name), depth + 1)));
  };
  return visit(root, 0);
}

/** Claude Code takes `yes` for true as well. */
export const isManualSkill = (fields: Table): boolean =>
  /^(true|yes)$/i.test(asText(fields['disable-model-invocation']));

export const LISTED = {
  status: 'loaded',
  reason: reason('listed', 'it is in the list of skills, and its body is sent on use'),
} as const;

export const LISTED_SUBAGENT = {
  status: 'loaded',
  reason: reason('listed', 'it is in the list of subagents, and its prompt is sent on use'),
} as const;

export const ADD_FRONT_MATTER = 'Start the file with valid front matter that has a name and a description.';

/** The skill as listed, or as shadowed if `winners` has one of its name already. */
export function firstOfItsName(
  findings: NativeFileCollector,
  winners: Map<string, string>,
  { path, name, ...texts }: { path: string; name: string; source: string; sent: string },
): RawNativeFile & { name: string } {
  const skill = { path, name, kind: 'skill' } as const;
  const winner = winners.get(name);
  if (winner) return { ...skill, ...findings.shadowedBy(winner) };
  winners.set(name, path);
  return { ...skill, ...texts, ...LISTED };
}

/** For harnesses that list each skill's name and description. Of two with one name, the first in `paths` wins. */
export function listSkills(
  findings: NativeFileCollector,
  harness: string,
  paths: readonly string[],
  listing: (name: string, description: string) => string,
): void {
  const winners = new Map<string, string>();
  for (const path of new Set(paths)) {
    const source = findings.text(path, 'skill');
    if (source === undefined) continue;
    const { name, description } = splitFrontMatter(source).fields;
    if (typeof name !== 'string' || typeof description !== 'string')
      dropInvalid(
        findings,
        harness,
        { path, kind: 'skill' },
        `it has ${describeMissingFields({ name, description }, 'no readable')}`,
        ADD_FRONT_MATTER,
      );
    else findings.add(firstOfItsName(findings, winners, { path, name, source, sent: listing(name, description) }));
  }
}

/** The skills that lie directly in `root`. */
export const skillsDirectlyIn = (host: Host, root: string): string[] =>
  [...host.list(root)].sort().map((name) => join(root, name, 'SKILL.md'));
