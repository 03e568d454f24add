import { basename, dirname, join } from 'node:path';
import { splitFrontMatter } from '../../files/front-matter';
import { compareText, oneLine } from '../../files/text';
import { asString, dig, type Table } from '../../files/values';
import { type Findings, type Found, reason } from '../../native/found';
import { ADD_FRONT_MATTER, refuseSkill, skillFilesIn } from '../../native/skills';
import type { CodexConfig } from './config';
import { disabledSkills, isExplicitOnly } from './switches';

function skillsOfScope(
  roots: readonly string[],
  values: Table,
  seen: Set<string | undefined>,
  findings: Findings,
): Found[] {
  const { host } = findings;
  const disabled = disabledSkills(host, values);
  const skills = roots
    .flatMap((root) => skillFilesIn(host, root, { hidden: false }))
    .flatMap((path): Found[] => {
      const refuse = (why: string, fix: string) => {
        refuseSkill(findings, 'Codex', path, why, fix);
        return [];
      };
      const real = host.realpath(path);
      if (real !== join(host.realpath(dirname(path)) ?? '', 'SKILL.md'))
        return refuse('it is a link', 'Link its folder instead.');
      const source = seen.has(real) ? undefined : findings.text(path, 'skill');
      if (source === undefined) return [];
      seen.add(real);
      if (source.startsWith('\uFEFF'))
        return refuse('it starts with a byte order mark', 'Save it as UTF-8 without a BOM.');
      const { fields } = splitFrontMatter(source);
      const description = asString(fields.description)?.trim();
      if (!description) return refuse('it has no readable description', ADD_FRONT_MATTER);

      const name = oneLine(asString(fields.name) ?? '') || basename(dirname(real));
      const skill = { path, name, kind: 'skill', source } as const;
      if (disabled.some((rule) => rule.name === name || rule.file === real))
        return [{ ...skill, status: 'ignored', reason: reason('disabled', 'disabled in skills.config') }];
      if (isExplicitOnly(host, dirname(path)))
        return [{ ...skill, status: 'lazy', reason: reason('manual', 'loads only when you invoke it') }];
      const described = dig(values, 'features', 'omit_skill_descriptions') === false;
      return [
        {
          ...skill,
          status: 'loaded',
          sent: `- ${name}:${described ? ` ${oneLine(description)}` : ''}`,
          reason: reason('listed', 'its name is sent, and its body on use'),
        },
      ];
    });
  return skills.sort((a, b) => compareText(a.name ?? '', b.name ?? ''));
}

export function findSkills({ home, folders }: CodexConfig, values: Table, findings: Findings): void {
  const scopes = [
    ['/etc/codex/skills'],
    folders.flatMap((folder) => [join(folder, '.codex/skills'), join(folder, '.agents/skills')]),
    [join(home, 'skills'), join(findings.host.home, '.agents/skills')],
  ];
  const seen = new Set<string | undefined>();
  for (const roots of scopes) findings.files.push(...skillsOfScope(roots, values, seen, findings));
}
