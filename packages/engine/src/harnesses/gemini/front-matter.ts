import { parseYaml } from '../../files/front-matter';

/** The text between the rules. Gemini needs at least one line there. */
export const frontMatterOf = (source: string): string | undefined =>
  /^\uFEFF?---[ \t]*\r?\n([^]*?)\r?\n---[ \t]*(?:\r?\n|$)/.exec(source)?.[1];

const unquoted = (text: string) => text.replace(/^(["'])(.*)\1$/s, '$2');

/** A description runs on to the next empty line, comment or key that is not indented deeper. */
function readByLine(yaml: string): { name?: string; description?: string } {
  const fields: { name?: string; description?: string } = {};
  let open: { indent: number; lines: string[] } | undefined;
  for (const line of yaml.split(/\r?\n/)) {
    const [, indent = '', written, value = ''] = /^([ \t]*)([\w-]+)[ \t]*:(.*)/.exec(line) ?? [];
    const key = written?.toLowerCase();
    if (key === 'name') fields.name = unquoted(value.trim());
    if (key === 'description') open = { indent: indent.length, lines: [value.trim().replace(/^[>|][-+]?$/, '')] };
    else if (open && key !== 'name' && /^\s*[^\s#]/.test(line) && (!key || indent.length > open.indent))
      open.lines.push(line.trim());
    else open = undefined;
    if (open) fields.description = unquoted(open.lines.filter(Boolean).join(' '));
  }
  return fields;
}

/** Where YAML gives no name and description, Gemini reads a skill's front matter line by line. */
export function readSkillFields(source: string): { name?: string; description?: string } {
  const yaml = frontMatterOf(source) ?? '';
  const { name, description } = parseYaml(`${yaml}\n`) ?? {};
  return typeof name === 'string' && typeof description === 'string' ? { name, description } : readByLine(yaml);
}
