import { isInside } from '../../files/paths';
import { asText, dig, type Table } from '../../files/values';
import { type Found, reason } from '../../native/found';
import { LISTED } from '../../native/skills';
import { type Agent, lackOfTool } from './agents';
import { isTrue, readMarkdown } from './front-matter';
import { managedDir } from './home';
import { isLockedToPlugins } from './managed';
import { globsOf } from './markdown';
import type { Plugin } from './plugin-manifest';
import { disabled, lockedOut, type Setup } from './setup';
import { fitToBudget, maxDescriptionIn } from './skill-budget';
import { type SkillFile, skillFiles } from './skill-files';

type Verdict = Pick<Found, 'status' | 'reason'>;

const lazy = (code: string, why: string): Verdict => ({ status: 'lazy', reason: reason(code, why) });

/** Without a description, the body's first line stands in. */
function describe(file: SkillFile, fields: Table, body: string, limit: number): string {
  const firstLine = /\S.*/
    .exec(body)?.[0]
    .replace(/^#+\s+/, '')
    .trim()
    .replace(/^(.{97}).{4,}$/, '$1...');
  const fallback = firstLine ?? (file.naming === 'none' ? 'Custom command' : 'Skill');
  const about = [asText(fields.description).trim() || fallback, asText(fields.when_to_use)]
    .filter(Boolean)
    .join(' - ')
    .replace(/[\p{Cc}\p{Cf}]+/gu, ' ')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  return about.length > limit ? `${about.slice(0, limit - 1)}…` : about;
}

function namesOf({ name, plugin, naming }: SkillFile, fields: Table): { name: string; label: string } {
  const prefix = plugin ? `${plugin.name}:` : '';
  const written = asText(fields.name);
  const alias = written.startsWith(prefix) ? written.slice(prefix.length) : written;
  const own = naming === 'replace' && alias ? alias.replace(/[^\w-]/g, '-') : name;
  const isShown = naming === 'alias' && alias !== own && /^[^\s:]+$/.test(alias);
  return {
    name: prefix + own,
    label: prefix + own + (isShown ? ` (${prefix}${own.replace(/[^:]*$/, '')}${alias})` : ''),
  };
}

/** Why a skill is not in the list. Overrides and `paths` do not apply to a plugin's, nor `paths` to a command. */
function refusalOf({ host, settings }: Setup, { path, plugin, naming }: SkillFile, fields: Table, override: unknown) {
  if (!plugin && isLockedToPlugins(settings.managed, 'skills') && !isInside(path, managedDir(host)))
    return lockedOut('the skills of plugins');
  if (override === 'off' || override === 'user-invocable-only') return disabled('hidden by skillOverrides');
  if (isTrue(fields['disable-model-invocation'])) return lazy('manual', 'loads only when you invoke it');
  if (!plugin)
    return naming !== 'none' && globsOf(fields.paths).length
      ? lazy('paths', 'listed once a file in its paths is read')
      : undefined;
  const isDescribed = asText(fields.description).trim() || fields.when_to_use;
  return isDescribed ? undefined : lazy('manual', 'it has no description, and so loads only when you invoke it');
}

export function findSkills(setup: Setup, plugins: readonly Plugin[], main: Agent | undefined): void {
  const { host, findings, settings } = setup;
  const winners = new Map<string, string>();
  const seen = new Set<string>();
  const withoutTool = lackOfTool(setup, main, ['Skill']);
  const skills = skillFiles(setup, plugins).flatMap((file): Found[] => {
    const { path, plugin } = file;
    const identity = `${plugin?.id} ${host.realpath(path)}`;
    const source = seen.has(identity) ? undefined : findings.text(path, 'skill');
    if (source === undefined) return [];
    seen.add(identity);
    const { fields: own, body } = readMarkdown(source);
    const fields = { ...own, ...file.fields };
    const { name, label } = namesOf(file, fields);
    const skill = { path, name, source, kind: 'skill', plugin: plugin?.name } as const;
    const winner = winners.get(name);
    if (winner) return [{ ...skill, ...findings.shadowedBy(winner) }];
    const override = plugin ? undefined : dig(settings.values, 'skillOverrides', name);
    const refusal = refusalOf(setup, file, fields, override) ?? withoutTool;
    if (refusal?.reason.code !== 'paths') winners.set(name, path);
    if (refusal) return [{ ...skill, ...refusal }];
    const description = describe(file, fields, body, maxDescriptionIn(settings.values));
    return [{ ...skill, ...LISTED, sent: override === 'name-only' ? `- ${name}` : `- ${label}: ${description}` }];
  });
  for (const skill of fitToBudget(setup, skills)) findings.add(skill);
}
