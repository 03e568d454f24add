import { diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import { splitFrontMatter } from '../files/front-matter';
import type { Host } from '../host';
import { type Findings, reason } from './found';

const MAX_DEPTH = 6;
const MAX_FOLDERS = 2000;

/** Every SKILL.md below `root`, through linked folders too. */
export function skillFilesIn(host: Host, root: string, { hidden }: { hidden: boolean }): string[] {
  const seen = new Set<string | undefined>();
  const visit = (folder: string, depth: number): string[] => {
    if (
      depth > MAX_DEPTH ||
      seen.size >= MAX_FOLDERS ||
      host.stat(folder)?.kind !== 'directory' ||
      seen.has(host.realpath(folder))
    )
      return [];
    seen.add(host.realpath(folder));
    const names = [...host.list(folder)].filter((name) => hidden || !name.startsWith('.')).sort();
    return names.flatMap((name) => (name === 'SKILL.md' ? join(folder, name) : visit(join(folder, name), depth + 1)));
  };
  return visit(root, 0);
}

/** A skill that its author expects to load, and that this harness drops without a word. */
export function refuseSkill(findings: Findings, harness: string, path: string, why: string, fix: string): void {
  findings.add({ path, kind: 'skill', status: 'ignored', reason: reason('skill-invalid', why) });
  findings.diagnostics.push(
    diagnostic('skill-invalid', {
      message: `${harness} skips ${findings.show(path)}: ${why}.`,
      fix,
      location: { path, line: 1 },
    }),
  );
}

export const ADD_FRONT_MATTER = 'Start the file with valid front matter that has a name and a description.';

/** For harnesses that list each skill's name and description. Of two with one name, the first in `paths` wins. */
export function listSkills(
  findings: Findings,
  harness: string,
  paths: readonly string[],
  listing: (name: string, description: string) => string,
): void {
  const winners = new Map<string, string>();
  for (const path of new Set(paths)) {
    const source = findings.text(path, 'skill');
    if (source === undefined) continue;
    const { name, description } = splitFrontMatter(source).fields;
    const winner = winners.get(String(name));
    if (typeof name !== 'string' || typeof description !== 'string')
      refuseSkill(findings, harness, path, 'it has no readable name and description', ADD_FRONT_MATTER);
    else if (winner)
      findings.add({
        path,
        name,
        kind: 'skill',
        status: 'shadowed',
        reason: reason('shadowed', `shadowed by ${findings.show(winner)}`),
      });
    else {
      winners.set(name, path);
      findings.add({
        path,
        name,
        kind: 'skill',
        source,
        sent: listing(name, description),
        status: 'loaded',
        reason: reason('listed', 'its description is sent, and its body on use'),
      });
    }
  }
}

/** The skills that lie directly in `root`. */
export const skillsDirectlyIn = (host: Host, root: string): string[] =>
  [...host.list(root)].sort().map((name) => join(root, name, 'SKILL.md'));
