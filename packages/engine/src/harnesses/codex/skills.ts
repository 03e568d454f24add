import { diagnostic } from '@bindery/schema';
import { basename, dirname, join } from 'node:path';
import { followLinks } from '../../files/paths';
import { compareText } from '../../files/text';
import { dig } from '../../files/values';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { dropInvalid } from '../../native/dropped';
import { LISTED, skillFilesIn } from '../../native/skills';
import { type CodexConfig, usersValues } from './config';
import { COMMAND_SKILLS } from './plugin-files';
import type { Plugins } from './plugins';
import { readSkillFile } from './skill-file';
import { budgetOf, type ListedSkill, listSkills } from './skill-list';
import { namespaces, SCOPES, type SkillRoot, skillRootsOf } from './skill-roots';
import { isExplicitOnly, skillRules } from './switches';

/** Codex writes these into its home when it first starts. They take their share of the list. */
export const BUNDLED = ['imagegen', 'openai-docs', 'skill-creator', 'skill-installer'];
const NAMED = { status: 'loaded', reason: reason('listed', 'its name is sent, and its body on use') } as const;

interface Skill extends ListedSkill, Pick<RawNativeFile, 'source' | 'plugin'>, Pick<SkillRoot, 'scope'> {}

function readSkills(roots: readonly SkillRoot[], findings: NativeFileCollector): Skill[] {
  const { host } = findings;
  const seen = new Set<string>();
  const namespaceAt = namespaces(host);
  return roots.flatMap(({ path: root, scope, plugin }, rootIndex): Skill[] => {
    const from = { root, rootIndex, scope, plugin: plugin?.name, pluginRoot: plugin?.root };
    if (scope === 'bundled' && !host.stat(root))
      return BUNDLED.map((name) => ({ ...from, name, description: '', path: join(root, name, 'SKILL.md') }));
    return skillFilesIn(host, root, { hidden: false }).flatMap((path) => {
      const refuse = (why: string, fix: string) => {
        dropInvalid(findings, 'Codex', { path, kind: 'skill' }, why, fix);
        return [];
      };
      const folder = followLinks(host, dirname(path));
      if (host.realpath(path) !== join(folder, 'SKILL.md')) return refuse('it is a link', 'Link its folder instead.');
      const source = seen.has(folder) ? undefined : findings.text(path, 'skill');
      if (source === undefined) return [];
      seen.add(folder);
      const fields = readSkillFile(source);
      if ('fault' in fields) return refuse(fields.fault, fields.fix);
      const name = [namespaceAt(folder), fields.name || basename(folder)].filter(Boolean).join(':');
      return { ...from, path, source, name, description: fields.description };
    });
  });
}

const inListOrder = (a: Skill, b: Skill) =>
  SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope) || compareText(a.name, b.name) || compareText(a.path, b.path);

const isCommand = ({ root }: Skill) => root.endsWith(COMMAND_SKILLS);

/** A plugin's skill hides its command of the same name. Any other two of one name are both listed. */
const rivalOf = (skill: Skill, all: readonly Skill[]) =>
  isCommand(skill)
    ? all.find((one) => one.pluginRoot === skill.pluginRoot && one.name === skill.name && !isCommand(one))
    : undefined;

const entryOf = ({ path, name, source, plugin }: Skill) => ({ path, name, source, plugin, kind: 'skill' }) as const;

function addList(skills: readonly Skill[], budget: number, findings: NativeFileCollector): void {
  const lines = listSkills(skills, budget);
  const cut: RawNativeFile[] = [];
  for (const [index, skill] of skills.entries()) {
    if (skill.scope === 'bundled') continue;
    const { text: sent, lost = 0 } = lines[index] ?? {};
    const why = reason(
      'over-budget',
      `${sent ? 'its description is cut' : 'it is left out'} to fit the list of skills`,
    );
    const listed = { ...entryOf(skill), sent, ...(skill.description ? LISTED : NAMED) };
    const found: RawNativeFile =
      sent && !lost ? listed : { ...listed, status: sent ? 'truncated' : 'ignored', reason: why };
    findings.add(found);
    if (found !== listed) cut.push(found);
  }
  const dropped = cut.filter(({ sent }) => !sent);
  const first = dropped[0] ?? cut[0];
  if (!first) return;
  const effect = dropped.length ? `leaves out ${dropped.length}` : `cuts the descriptions of ${cut.length}`;
  findings.diagnostics.push(
    diagnostic('native-truncated', {
      message: `Codex keeps its list of skills within ${budget} tokens, and so ${effect} of the ${skills.length}.`,
      fix: 'Switch off the skills and plugins that you do not use, or raise skills.max_context_tokens (at most 10000).',
      location: { path: first.path },
    }),
  );
}

export function findSkills(config: CodexConfig, plugins: Plugins, findings: NativeFileCollector): void {
  const { host } = findings;
  const { values } = config;
  const rules = usersValues(config).flatMap((own) => skillRules(host, own));
  const roots = skillRootsOf(host, config, plugins.loaded).filter(
    ({ scope }) => scope !== 'bundled' || dig(values, 'skills', 'bundled', 'enabled') !== false,
  );
  const whyNotListed = ({ name, path }: Skill): Pick<RawNativeFile, 'status' | 'reason'> | undefined => {
    if (rules.findLast((rule) => rule.name === name || rule.file === followLinks(host, path))?.isOff)
      return { status: 'ignored', reason: reason('disabled', 'disabled in skills.config') };
    if (dig(values, 'skills', 'include_instructions') === false || isExplicitOnly(host, dirname(path)))
      return { status: 'lazy', reason: reason('manual', 'loads only when you invoke it') };
    return undefined;
  };
  const isDescribed = dig(values, 'features', 'omit_skill_descriptions') === false;
  const listed: Skill[] = [];
  const skills = readSkills(roots, findings).sort(inListOrder);
  for (const skill of skills) {
    const rival = rivalOf(skill, skills);
    const verdict = rival ? findings.shadowedBy(rival.path) : whyNotListed(skill);
    if (!verdict) listed.push(isDescribed ? skill : { ...skill, description: '' });
    else if (skill.scope !== 'bundled') findings.add({ ...entryOf(skill), ...verdict });
  }
  addList(listed, budgetOf(values), findings);
}
