import { basename, dirname, join, relative } from 'node:path';
import { splitFrontMatter } from '../../files/front-matter';
import { findCheckout } from '../../files/git';
import { ancestors, isInside } from '../../files/paths';
import { asString, dig, type Table } from '../../files/values';
import { isMarkdown, walkFiles } from '../../files/walk';
import { type Findings, type Found, type NativeContext, reason } from '../../native/found';
import { isManualSkill, LISTED, skillsDirectlyIn } from '../../native/skills';
import { claudeHome, managedDir } from './home';
import { isLockedToPlugins } from './managed';

const MAX_DESCRIPTION = 1536;

const LOCKED_OUT = {
  status: 'ignored',
  reason: reason('managed', 'your administrator allows only the skills of plugins'),
} as const;

function verdictOn(name: string, source: string, override: unknown): Pick<Found, 'status' | 'reason' | 'sent'> {
  const { fields, body } = splitFrontMatter(source);
  if (override === 'off' || override === 'user-invocable-only')
    return { status: 'ignored', reason: reason('disabled', 'hidden by skillOverrides') };
  if (isManualSkill(fields)) return { status: 'lazy', reason: reason('manual', 'loads only when you invoke it') };
  if (fields.paths) return { status: 'lazy', reason: reason('paths', 'listed once a file in its paths is read') };

  const alias = asString(fields.name);
  const label = alias && alias !== name ? `${name} (${alias})` : name;
  const firstLine = /\S.*/
    .exec(body)?.[0]
    .replace(/^#+\s+/, '')
    .trim()
    .replace(/^(.{97}).{4,}$/, '$1...');
  const about = [asString(fields.description)?.trim() ?? firstLine, asString(fields.when_to_use)]
    .filter(Boolean)
    .join(' - ');
  const description = about.length > MAX_DESCRIPTION ? `${about.slice(0, MAX_DESCRIPTION - 1)}…` : about;
  return {
    ...LISTED,
    sent: override === 'name-only' ? `- ${label}` : `- ${label}: ${description}`,
  };
}

export function findSkills({ host, cwd }: NativeContext, settings: Table, managed: Table, findings: Findings): void {
  const checkout = findCheckout(host, cwd);
  const folders = ancestors(cwd).filter((folder) =>
    checkout ? isInside(folder, checkout.root) : !(isInside(cwd, host.home) && isInside(host.home, folder)),
  );
  const rootsOf = (kind: string) => {
    // A worktree without such a folder of its own uses the main checkout's.
    const borrowed = checkout && !host.stat(join(checkout.root, '.claude', kind)) ? [checkout.main] : [];
    const own = [
      join(claudeHome(host), kind),
      ...[...folders, ...borrowed].map((folder) => join(folder, '.claude', kind)),
    ];
    return [join(managedDir(host), '.claude', kind), ...own];
  };
  const skills = rootsOf('skills').flatMap((root) => skillsDirectlyIn(host, root));
  const commands = rootsOf('commands').flatMap((folder) => {
    const files = walkFiles(host, folder, isMarkdown, Infinity);
    return files.map((path) => ({ path, name: relative(folder, path).slice(0, -'.md'.length).replaceAll('/', ':') }));
  });

  const winners = new Map<string, string>();
  const seen = new Set<string | undefined>();
  for (const { path, name } of [...skills.map((path) => ({ path, name: basename(dirname(path)) })), ...commands]) {
    const source = seen.has(host.realpath(path)) ? undefined : findings.text(path, 'skill');
    if (source === undefined) continue;
    seen.add(host.realpath(path));
    const winner = winners.get(name);
    winners.set(name, winner ?? path);
    const verdict = winner
      ? findings.shadowedBy(winner)
      : verdictOn(name, source, dig(settings, 'skillOverrides', name));
    const isLockedOut = isLockedToPlugins(managed, 'skills') && !isInside(path, managedDir(host));
    findings.add({ path, name, kind: 'skill', source, ...(isLockedOut ? LOCKED_OUT : verdict) });
  }
}
