import { dirname } from 'node:path';
import { isInside } from '../../files/paths';
import { asText, dig, type Table } from '../../files/values';
import { type RawNativeFile, reason } from '../../native/collector';
import { LISTED } from '../../native/skills';
import { type Agent, lackOfTool } from './agents';
import { isTrue, readMarkdown } from './front-matter';
import { managedDir } from './home';
import { isLockedToPlugins } from './managed';
import { globsOf } from './markdown';
import type { Plugin } from './plugin-manifest';
import { isSwitchedOffFolder } from './plugins';
import { disabled, lockedOut, type Setup } from './setup';
import { fitToBudget, maxDescriptionIn, OWN_SKILLS } from './skill-budget';
import { type SkillFile, skillFiles } from './skill-files';
import { descriptionOf, namesOf } from './skill-line';

type Verdict = Pick<RawNativeFile, 'status' | 'reason'>;

const lazy = (code: string, why: string): Verdict => ({ status: 'lazy', reason: reason(code, why) });

/** Until a file in its `paths` is read, a skill claims no name. They apply to no command and nothing of a plugin's. */
const waitsForPaths = ({ plugin, naming }: SkillFile, fields: Table) =>
  !plugin && naming !== 'none' && globsOf(fields.paths).length > 0;

/** Why a skill is not in the list. */
function refusalOf(setup: Setup, file: SkillFile, fields: Table, override: unknown) {
  const { path, plugin } = file;
  const { host, settings } = setup;
  if (!plugin && isSwitchedOffFolder(setup, dirname(path))) return disabled('switched off in enabledPlugins');
  if (!plugin && isLockedToPlugins(settings.managed, 'skills') && !isInside(path, managedDir(host)))
    return lockedOut('the skills of plugins');
  if (override === 'off' || override === 'user-invocable-only') return disabled('hidden by skillOverrides');
  if (isTrue(fields['disable-model-invocation'])) return lazy('manual', 'loads only when you invoke it');
  if (waitsForPaths(file, fields)) return lazy('paths', 'listed once a file in its paths is read');
  const isDescribed = !plugin || asText(fields.description).trim() || fields.when_to_use;
  return isDescribed ? undefined : lazy('manual', 'it has no description, and so loads only when you invoke it');
}

/** Each file once, however many links lead to it. */
function readSkills(setup: Setup, plugins: readonly Plugin[]) {
  const seen = new Set<string>();
  return skillFiles(setup, plugins).flatMap((file) => {
    const identity = `${file.plugin?.id} ${setup.host.realpath(file.path)}`;
    const source = seen.has(identity) ? undefined : setup.findings.text(file.path, 'skill');
    if (source === undefined) return [];
    seen.add(identity);
    const { fields: own, body } = readMarkdown(source);
    const fields = { ...own, ...file.fields };
    return { file, source, fields, body, ...namesOf(file, fields) };
  });
}

export function findSkills(setup: Setup, plugins: readonly Plugin[], main: Agent | undefined): void {
  const { findings, settings } = setup;
  const all = readSkills(setup, plugins);
  const present = all.filter(({ file, fields }) => !waitsForPaths(file, fields));
  const takenNames = new Set([...OWN_SKILLS, ...present.map(({ name }) => name)]);
  // Only a skill that is listed hides a later one of its name.
  const winners = new Map<string, string>();
  const withoutTool = lackOfTool(setup, main, ['Skill']);
  const skills = all.map(({ file, source, fields, body, name, alias }): RawNativeFile => {
    const { path, plugin, item } = file;
    const label = alias && !takenNames.has(alias) ? `${name} (${alias})` : name;
    if (!waitsForPaths(file, fields)) takenNames.add(alias ?? name);
    const skill = { path, name, source, item, kind: 'skill', plugin: plugin?.name } as const;
    const override = plugin ? undefined : dig(settings.values, 'skillOverrides', name);
    const winner = winners.get(name);
    const refusal = winner ? findings.shadowedBy(winner) : (refusalOf(setup, file, fields, override) ?? withoutTool);
    if (refusal) return { ...skill, ...refusal };
    winners.set(name, path);
    const description = descriptionOf(file, fields, body, maxDescriptionIn(settings.values));
    return { ...skill, ...LISTED, sent: override === 'name-only' ? `- ${name}` : `- ${label}: ${description}` };
  });
  for (const skill of fitToBudget(setup, skills)) findings.add(skill);
}
