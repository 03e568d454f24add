import { basename, dirname, join } from 'node:path';
import { splitFrontMatter } from '../../files/front-matter';
import { findCheckout } from '../../files/git';
import { foldersDown, isInside } from '../../files/paths';
import { asString } from '../../files/values';
import type { Host } from '../../host';
import { type Findings, type Found, reason } from '../../native/found';
import { ADD_FRONT_MATTER, firstOfItsName, refuseSkill, skillFilesIn } from '../../native/skills';
import { disabledIn } from './home';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
const escaped = (text: string) => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);

/** What Copilot takes for a description where there is none. */
const openingOf = (body: string) =>
  body
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'))
    .slice(0, 3)
    .join(' ');

/** Outside git, skills are inherited from every parent, and those come last. The home folder is never a project's. */
export function projectSkillGroups(host: Host, cwd: string): string[][] {
  const root = findCheckout(host, cwd)?.root;
  const above = foldersDown(root ?? (isInside(cwd, host.home) ? host.home : '/'), cwd)
    .toReversed()
    .slice(1);
  const within = (folders: readonly string[], name: string) =>
    folders.flatMap((folder) => (folder === host.home ? [] : join(folder, name, 'skills')));
  const names = ['.github', '.agents', '.claude'];
  return root
    ? names.flatMap((name) => [within([cwd], name), within(above, name)])
    : [
        ...names.map((name) => within([cwd], name)),
        above.flatMap((folder) => names.flatMap((name) => within([folder], name))),
      ];
}

/** Each group of folders is listed by name. Of two skills with one name, the first found wins. */
export function listSkillGroups(findings: Findings, groups: readonly (readonly string[])[]): void {
  const winners = new Map<string, string>();
  const seen = new Set<string>();
  const disabled = disabledIn(findings.host, 'disabledSkills');
  for (const roots of groups) {
    const listed: (Found & { name: string })[] = [];
    for (const path of roots.flatMap((root) => skillFilesIn(findings.host, root, { hidden: false }))) {
      const source = seen.has(path) ? undefined : findings.text(path, 'skill');
      seen.add(path);
      if (source === undefined) continue;
      const { state, fields, body } = splitFrontMatter(source);
      const name = asString(fields.name) ?? basename(dirname(path));
      const sent = `<name>${escaped(name)}</name>\n  <description>${escaped(asString(fields.description) ?? openingOf(body))}</description>`;
      const skill = { path, name, kind: 'skill', source } as const;
      if (disabled.includes(name))
        findings.add({ ...skill, status: 'ignored', reason: reason('disabled', 'listed in disabledSkills') });
      else if (fields['disable-model-invocation'] === true)
        findings.add({ ...skill, status: 'lazy', reason: reason('manual', 'loads only when you invoke it') });
      else if (state === 'valid') listed.push(firstOfItsName(findings, winners, { path, name, source, sent }));
      else refuseSkill(findings, 'Copilot', path, 'its front matter is missing or is not valid YAML', ADD_FRONT_MATTER);
    }
    for (const skill of listed.sort((a, b) => (a.name < b.name ? -1 : 1))) findings.add(skill);
  }
}
