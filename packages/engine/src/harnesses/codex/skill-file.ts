import { isMap, isScalar, parseDocument } from 'yaml';
import { oneLine } from '../../files/text';
import { ADD_FRONT_MATTER } from '../../native/skills';
import { remembered } from '../../remembered';
import { invalidIfTooDeep } from '../../files/yaml-nesting';

const MAX_NAME = 64;
const KNOWN_KEYS = ['name', 'description', 'metadata'];

interface Fields {
  readonly name: string;
  readonly description: string;
}

/** Every scalar is text to Codex, so `1.50` stays as it is written. */
const parse = remembered('codex-skill', (yaml): Fields | undefined => {
  const { contents, errors } = parseDocument(invalidIfTooDeep(yaml), { schema: 'failsafe', uniqueKeys: false });
  if (errors.length || !isMap(contents)) return undefined;
  const valuesOf = (name: string) => contents.items.filter(({ key }) => isScalar(key) && key.value === name);
  if (KNOWN_KEYS.some((key) => valuesOf(key).length > 1)) return undefined;
  const [name, description, metadata] = KNOWN_KEYS.map((key) => {
    const value = valuesOf(key)[0]?.value;
    if (!isScalar(value)) return value ?? '';
    return value.type === 'PLAIN' && /^(~|null|Null|NULL)$/.test(value.source) ? '' : value.source;
  });
  const isValid = typeof name === 'string' && typeof description === 'string' && (!metadata || isMap(metadata));
  return isValid ? { name: oneLine(name), description: oneLine(description) } : undefined;
});

/** Codex's second try: it quotes each value that holds `: `, or that only looks like a list. */
function quoteProse(lines: readonly string[]): string {
  let blockIndent = Infinity;
  const quoted = lines.map((line) => {
    const indent = line.search(/\S|$/);
    if (!line.trim() || indent > blockIndent) return line;
    const [, key, rest = ''] = /^([^:]+:\s+)(.*)$/.exec(line) ?? [];
    const value = rest.replace(/(^|\s)#.*/, '').trimEnd();
    blockIndent = /^[|>]/.test(value) ? indent : Infinity;
    if (/^[|>"']/.test(value)) return line;
    const isProse =
      /:\s/.test(value) || (/^[[{@`]/.test(value) && parseDocument(invalidIfTooDeep(value)).errors.length > 0);
    return isProse ? `${key}'${value.replaceAll("'", "''")}'` : line;
  });
  return quoted.join('\n');
}

/** A SKILL.md as Codex reads it, or why it does not. The name is empty if the file gives none. */
export function readSkillFile(source: string): Fields | { readonly fault: string; readonly fix: string } {
  if (source.startsWith('\uFEFF'))
    return { fault: 'it starts with a byte order mark', fix: 'Save it as UTF-8 without a BOM.' };
  const [first, ...rest] = source.split(/\r?\n/);
  const end = first?.trim() === '---' ? rest.findIndex((line) => line.trim() === '---') : -1;
  const lines = rest.slice(0, Math.max(end, 0));
  const fields = parse(lines.join('\n')) ?? parse(quoteProse(lines));
  if (!fields?.description) return { fault: 'it has no readable description', fix: ADD_FRONT_MATTER };
  return Array.from(fields.name).length > MAX_NAME
    ? { fault: `its name is over ${MAX_NAME} characters`, fix: 'Shorten the name.' }
    : fields;
}
