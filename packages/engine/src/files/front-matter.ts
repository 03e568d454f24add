import { parseDocument } from 'yaml';
import { remembered } from '../remembered';
import { asTable, type Table } from './values';
import { invalidIfTooDeep } from './yaml-nesting';

export interface FrontMatter {
  /** `loose` means that it is not valid YAML, and was read line by line. */
  readonly state: 'none' | 'valid' | 'loose';
  readonly fields: Table;
  readonly body: string;
}

const BLOCK = /^\uFEFF?---[ \t]*\r?\n((?:[^]*?\n)??)---[ \t]*(?:\r?\n|$)/;

export function splitFrontMatter(text: string): FrontMatter {
  const [block, yaml = ''] = BLOCK.exec(text) ?? [];
  // Two rules around a paragraph are not front matter.
  const isProse = /^[^\S\r\n]*[^\s#]/m.test(yaml) && !/^[\w"'-]+[ \t]*:|^\{/m.test(yaml);
  if (block === undefined || isProse) return { state: 'none', fields: {}, body: text };
  const body = text.slice(block.length);
  const fields = parseFields(yaml);
  if (fields) return { state: 'valid', fields, body };
  // People write `description: Ship it: build, then tag`, which YAML refuses.
  const pairs = [...yaml.matchAll(/^([\w-]+):[ \t]+([^\s[{"'].*)/gm)].map(
    ([, key = '', value]) => [key, value?.trim()] as const,
  );
  return { state: 'loose', fields: Object.fromEntries(pairs), body };
}

export function parseYaml(text: string): Table | undefined {
  try {
    const document = parseDocument(invalidIfTooDeep(text), { merge: true });
    return document.errors.length ? undefined : asTable(document.toJS());
  } catch {
    return undefined;
  }
}

const parseFields = remembered('front-matter', parseYaml);
