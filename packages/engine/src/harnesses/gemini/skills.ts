import { dirname, join } from 'node:path';
import { decodeText } from '../../files/text';
import { dig } from '../../files/values';
import { describeMissingFields, dropInvalid, switchedOff } from '../../native/dropped';
import { decodeLossily, type NativeFileCollector, type RawNativeFile } from '../../native/collector';
import { ADD_FRONT_MATTER, LISTED } from '../../native/skills';
import type { Extension } from './extensions';
import { readSkillFields } from './front-matter';
import { geminiHome, offList, type Setup, UNTRUSTED } from './home';
import { asInSystemPrompt } from './imports';

function skillsIn(findings: NativeFileCollector, root: string, extension?: Extension): RawNativeFile[] {
  const { name: plugin, fill = (text: string) => text } = extension ?? {};
  const folders = findings.host.list(root).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  return ['', ...folders.sort().reverse()].flatMap((folder) => {
    const path = join(root, folder, 'SKILL.md');
    const bytes = findings.bytes(path, 'skill');
    if (!bytes) return [];
    const decoded = decodeText(bytes);
    const source = typeof decoded === 'string' ? decoded : decodeLossily(bytes);
    const skill = { kind: 'skill', path, plugin } as const;
    const { name: written, description } = readSkillFields(source);
    if (written === undefined || description === undefined) {
      const missing = describeMissingFields({ name: written, description }, 'no readable');
      dropInvalid(findings, 'Gemini CLI', skill, `it has ${missing}`, ADD_FRONT_MATTER);
      return [];
    }
    const name = written.replace(/[:\\/<>*?"|]/g, '-');
    const sent = asInSystemPrompt(`<name>${name}</name>\n    <description>${fill(description)}</description>`);
    return { ...skill, name, source, sent, ...LISTED };
  });
}

/** The skills that are listed, in order. Any other goes straight to `findings`. */
export function findSkills(
  findings: NativeFileCollector,
  setup: Setup,
  extensions: readonly Extension[],
): RawNativeFile[] {
  const home = dirname(geminiHome(setup.host));
  const skillsOf = (folder: string) =>
    ['.gemini/skills', '.agents/skills'].flatMap((name) => skillsIn(findings, join(folder, name)));
  const leaveOut = (skill: RawNativeFile, verdict: Pick<RawNativeFile, 'status' | 'reason'>) =>
    findings.add({ ...skill, sent: undefined, ...verdict });
  const inProject = setup.cwd === home ? [] : skillsOf(setup.cwd);
  if (!setup.trusted) for (const skill of inProject.splice(0)) leaveOut(skill, UNTRUSTED);

  // The last of a name wins, and takes the place of the first.
  const winners = new Map<string | undefined, RawNativeFile>();
  const brought = extensions.flatMap((extension) => skillsIn(findings, join(extension.folder, 'skills'), extension));
  const all = [...brought, ...skillsOf(home), ...inProject];
  for (const skill of all) winners.set(skill.name, skill);
  for (const skill of all) {
    const winner = winners.get(skill.name) ?? skill;
    if (winner !== skill) leaveOut(skill, findings.shadowedBy(winner.path));
  }

  const isDisabled = offList(setup.files, 'skills', 'disabled');
  const allOff = dig(setup.settings, 'skills', 'enabled') === false;
  return [...winners.values()].filter((skill) => {
    const how = allOff ? 'skills.enabled is false' : isDisabled(skill.name ?? '') && 'listed in skills.disabled';
    if (how) leaveOut(skill, switchedOff(how));
    return !how;
  });
}
