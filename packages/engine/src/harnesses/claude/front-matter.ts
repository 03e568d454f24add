import { parseDocument } from 'yaml';
import { withoutBom } from '../../files/text';
import { asTable, asText, type Table } from '../../files/values';
import { remembered } from '../../remembered';
import { invalidIfTooDeep } from '../../files/yaml-nesting';

export interface Markdown {
  readonly fields: Table;
  readonly body: string;
  /** It has front matter, of which Claude Code can read nothing. */
  readonly isBroken: boolean;
}

// The first three dashes end it, even in the middle of a line.
const BLOCK = /^---\s*\n([^]*?)---\s*/;
const NEEDS_QUOTES = /[{}[\]*&#!|>%@`]|: /;

const parse = remembered('claude-yaml', (yaml): Table | undefined => {
  try {
    const document = parseDocument(invalidIfTooDeep(yaml), { uniqueKeys: false, logLevel: 'silent' });
    return document.errors.length ? undefined : asTable(document.toJS());
  } catch {
    return undefined;
  }
});

function repairLine(line: string): string {
  const [, key, value = ''] = /^([a-zA-Z_-]+):\s+(.+)$/.exec(line) ?? [];
  if (!key) return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
  const isWhole = /^(["']).*\1$/.test(value) || (/^\[.*\]$/.test(value) && parse(line));
  return isWhole || !NEEDS_QUOTES.test(value) ? line : `${key}: ${JSON.stringify(value)}`;
}

/** What is not valid YAML gets a second try with its one-line values quoted. If that fails too, every field is lost. */
export function readMarkdown(source: string): Markdown {
  const text = withoutBom(source);
  // Without an end, the search would start again from each blank line after the first dashes.
  const [block, yaml = ''] = (text.includes('---', 3) ? BLOCK.exec(text) : undefined) ?? [];
  if (block === undefined) return { fields: {}, body: text, isBroken: false };
  const fields = parse(yaml) ?? parse(yaml.split(/\r?\n/).map(repairLine).join('\n'));
  return { fields: fields ?? {}, body: text.slice(block.length), isBroken: !fields };
}

export const isTrue = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(asText(value));
