import { asStrings, parseYaml, type Table } from '@bindery/engine';

/** A rule's front matter, key by key. Editors write `globs: *.ts`, which is no YAML, and that must not cost the rest. */
export function parseRuleFrontMatter(text: string): Table {
  const block = /^---[ \t]*\n([^]*?)\n---[ \t]*(\n|$)/.exec(text)?.[1] ?? '';
  return block.split(/\n(?=[\w-]+[ \t]*:)/).reduce<Table>((fields, part) => {
    const [, key = '', value = ''] = /^([\w-]+)[ \t]*:([^]*)/.exec(part) ?? [];
    const items = value
      .trim()
      .replace(/^\[(.*)\]$/s, '$1')
      .split(/(?:^|\n)\s*- /)
      .filter(Boolean);
    return { ...fields, ...(parseYaml(part) ?? { [key]: items.join(',') }) };
  }, {});
}

/** A list, or one text with commas. `folder` is where they start, from the project's root. */
export const parseRuleGlobs = (value: unknown, folder = ''): string[] =>
  asStrings([value].flat())
    .flatMap((text) => text.match(/(?:\{[^}]*\}|[^,])+/g) ?? [])
    .map((glob) => glob.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter(Boolean)
    .map((glob) => (folder ? `${folder}/${glob}` : glob));

export const globMatchesEveryFile = (glob: string): boolean => /^\*\*?(\/\*)?$/.test(glob);
