import { asText, type Table } from '../../files/values';
import type { SkillFile } from './skill-files';

/** Without a description, the body's first line stands in. */
export function descriptionOf({ naming }: SkillFile, fields: Table, body: string, limit: number): string {
  const firstLine = /\S.*/
    .exec(body)?.[0]
    .replace(/^#+\s+/, '')
    .trim()
    .replace(/^(.{97}).{4,}$/, '$1...');
  const fallback = firstLine ?? (naming === 'none' ? 'Custom command' : 'Skill');
  const about = [asText(fields.description).trim() || fallback, asText(fields.when_to_use)]
    .filter(Boolean)
    .join(' - ')
    .replace(/[\p{Cc}\p{Cf}]+/gu, ' ')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  return about.length > limit ? `${about.slice(0, limit - 1)}…` : about;
}

/** Its name in the list, and the second name that its front matter asks for. */
export function namesOf({ name, plugin, naming }: SkillFile, fields: Table): { name: string; alias?: string } {
  const prefix = plugin ? `${plugin.name}:` : '';
  const written = asText(fields.name);
  const wanted = written.startsWith(prefix) ? written.slice(prefix.length) : written;
  if (naming === 'replace' && wanted) return { name: prefix + wanted.replace(/[^\w-]/g, '-') };
  const hasAlias = naming === 'alias' && /^[^\s:]+$/.test(wanted);
  return { name: prefix + name, alias: hasAlias ? (prefix + name).replace(/[^:]*$/, '') + wanted : undefined };
}
