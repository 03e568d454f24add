import { parseYaml } from '../../files/front-matter';
import { withoutBom } from '../../files/text';
import type { Table } from '../../files/values';

export interface Markdown {
  readonly fields: Table;
  readonly body: string;
  /** It has front matter, of which OpenCode can read nothing. */
  readonly isBroken: boolean;
}

const BLOCK = /^---[ \t]*\r?\n([^]*?)\r?\n---(?:\r?\n)?/;

/** OpenCode's second try takes each top-level value with a colon as plain text, a `#` and what follows included. */
function repairLine(line: string): string {
  const [, key, value = ''] = /^([a-zA-Z_]\w*)\s*:\s*(.*)$/.exec(line) ?? [];
  return value.includes(':') && !/^["']/.test(value) ? `${key}: ${JSON.stringify(value.trim())}` : line;
}

export function readMarkdown(source: string): Markdown {
  const text = withoutBom(source);
  const [block, yaml = ''] = BLOCK.exec(text) ?? [];
  if (block === undefined) return { fields: {}, body: text, isBroken: false };
  const fields = parseYaml(`${yaml}\n`) ?? parseYaml(`${yaml.split(/\r?\n/).map(repairLine).join('\n')}\n`);
  return fields
    ? { fields, body: text.slice(block.length), isBroken: false }
    : { fields: {}, body: text, isBroken: true };
}
