import { compareText } from '../../files/text';
import type { Host } from '../../host';
import { dropInvalid, switchedOff } from '../../native/dropped';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { LISTED, skillFilesIn } from '../../native/skills';
import { readSkill } from './front-matter';
import { disabledIn } from './home';
import { onlyFromPlugins } from './managed';
import type { Plugin } from './plugins';
import { commandGroups, markdownAt, type SkillGroup, skillGroups } from './skill-folders';

const DEFAULT_BUDGET = 15_000;
/** Copilot's own two skills, which it lists between the user's skills and commands. */
const BUILT_IN_LENGTH = 769;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
const escaped = (text: string) => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);

export const MANUAL = { status: 'lazy', reason: reason('manual', 'loads only when you invoke it') } as const;

const filesAt = (host: Host, path: string, isCommand: boolean): string[] =>
  isCommand || host.stat(path)?.kind === 'file' ? markdownAt(host, path) : skillFilesIn(host, path, { hidden: false });

/** Returns a function that gives a group's listed skills. Of two with one name, the first that it meets wins. */
function groupReader(findings: NativeFileCollector): (group: SkillGroup, isCommand: boolean) => RawNativeFile[] {
  const winners = new Map<string, string>();
  const seen = new Set<string>();
  const disabled = disabledIn(findings.host, 'disabledSkills');
  const lock = onlyFromPlugins(findings.host, 'skills');
  return ({ location, roots }, isCommand) => {
    const entries = roots.flatMap(({ path: root, plugin }) =>
      filesAt(findings.host, root, isCommand).flatMap((path) => {
        const source = seen.has(path) ? undefined : findings.text(path, 'skill');
        seen.add(path);
        if (source === undefined) return [];
        const file = { kind: 'skill', path, plugin } as const;
        const entry = readSkill(path, source, isCommand);
        if ('why' in entry) dropInvalid(findings, 'Copilot', file, entry.why, entry.fix);
        else if (lock && !plugin) findings.add({ ...file, name: entry.name, ...switchedOff(lock) });
        else return { ...entry, file: { ...file, source } };
        return [];
      }),
    );
    const listed = entries.flatMap(({ name: own, description, isManual, file }) => {
      // Two plugins may each have a skill of one name, but not a command.
      const isShared = !isCommand && entries.some((other) => other.name === own && other.file.plugin !== file.plugin);
      const name = isShared ? `${file.plugin ?? ''}:${own}` : own;
      const winner = winners.get(name);
      // A skill that is listed with its plugin's name keeps the plain name from later ones too.
      for (const taken of [name, own]) if (!winners.has(taken)) winners.set(taken, file.path);
      if (disabled.includes(own) || disabled.includes(name))
        findings.add({ ...file, name, ...switchedOff('listed in disabledSkills') });
      else if (winner) findings.add({ ...file, name, ...findings.shadowedBy(winner) });
      else if (isManual) findings.add({ ...file, name, ...MANUAL });
      else {
        const sent = `<skill>\n  <name>${name}</name>\n  <description>${escaped(description)}</description>\n  <location>${location}</location>\n</skill>`;
        return { ...file, name, sent, ...LISTED };
      }
      return [];
    });
    return listed;
  };
}

function inListOrder(groups: readonly SkillGroup[], read: (group: SkillGroup) => RawNativeFile[]): RawNativeFile[] {
  const runs: { origin: string | undefined; skills: RawNativeFile[] }[] = [];
  for (const group of groups) {
    const skills = read(group);
    const last = runs.at(-1);
    if (last?.origin && last.origin === group.origin) last.skills.push(...skills);
    else if (skills.length) runs.push({ origin: group.origin, skills });
  }
  return runs.flatMap(({ skills }) => skills.sort((a, b) => compareText(a.name ?? '', b.name ?? '')));
}

/** From the first skill that does not fit the budget on, Copilot sends names alone. */
export function listSkills(findings: NativeFileCollector, cwd: string, plugins: readonly Plugin[]): void {
  const { host } = findings;
  const read = groupReader(findings);
  const budget = Number(host.env.SKILL_CHAR_BUDGET) || DEFAULT_BUDGET;
  const nameOnly = reason(
    'name-only',
    `only its name is sent, since the list of skills is over ${budget.toLocaleString('en')} characters`,
  );
  let used = 0;
  const add = (skill: RawNativeFile) => {
    used += `${skill.sent ?? ''}\n`.length;
    findings.add(used > budget ? { ...skill, sent: skill.name, reason: nameOnly } : skill);
  };
  inListOrder(skillGroups(host, cwd, plugins), (group) => read(group, false)).forEach(add);
  used += BUILT_IN_LENGTH;
  inListOrder(commandGroups(host, cwd, plugins), (group) => read(group, true)).forEach(add);
}
