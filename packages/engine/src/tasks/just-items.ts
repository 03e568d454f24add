import { lineBreaksIn } from '../files/text';
import { type Position, TaskFileError } from './reader';

/** A top-level statement of a justfile: a recipe, a setting, an import and so on. */
export interface JustItem {
  readonly at: Position;
  /** Its first line, with any that continue it. A string is one token, with its quotes. */
  readonly tokens: readonly string[];
  /** Each attribute's tokens, its name first. */
  readonly attributes: readonly (readonly string[])[];
  readonly body: string;
}

const STRING = /'''[^]*?'''|```[^]*?```|"""(?:\\[^]|[^\\])*?"""|'[^']*'|`[^`]*`|"(?:\\[^]|[^"\\])*"/;
const TOKEN = new RegExp(`[xf]?(?:${STRING.source})|#.*|\\\\[ \\t]*\\n|[ \\t]+|[A-Za-z_][\\w-]*|:=|::|[^]`, 'y');
const BODY_LINE = /[ \t](?:\{\{\{\{|\{\{(?:(?!\{\{)[^])*?\}\}|.)*\n?|\n/y;
const NESTING: Record<string, number> = { '(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1 };

export const isName = (token = ''): boolean => /^[A-Za-z_][\w-]*$/.test(token);
export const unquote = (token = ''): string | undefined => /^x?(['"])(.*)\1$/.exec(token)?.[2];

/** Splits at each `separator` that is outside brackets. */
export function splitTokens(tokens: readonly string[], separator: string): string[][] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (!depth && token === separator) parts.push([]);
    else parts.at(-1)?.push(token);
    depth += nestingOf(token);
  }
  return parts;
}

export const nestingOf = (token: string): number => (token.length === 1 && NESTING[token]) || 0;

export function justItems(path: string, text: string): JustItem[] {
  const items: JustItem[] = [];
  let attributes: string[][] = [];
  let offset = 0;
  let line = 1;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = offset;
    const [taken = ''] = pattern.exec(text) ?? [];
    offset += taken.length;
    line += lineBreaksIn(taken);
    return taken;
  };
  while (offset < text.length) {
    const at = { path, line };
    const isIndented = /[ \t]/.test(text.charAt(offset));
    const tokens: string[] = [];
    let depth = 0;
    for (let token = take(TOKEN); token && (token !== '\n' || depth > 0); token = take(TOKEN)) {
      if (/^['"`]$/.test(token)) throw new TaskFileError(at, 'has a string that never ends', 'close its quotes');
      depth += nestingOf(token);
      if (!/^[\s#\\]/.test(token)) tokens.push(token);
    }
    if (depth) throw new TaskFileError(at, 'has brackets that do not match', 'pair them up');
    if (!tokens.length) continue;
    if (isIndented) throw new TaskFileError(at, 'has an indented line outside a recipe', 'indent all of the recipe');
    if (tokens[0] === '[') attributes.push(...splitTokens(tokens.slice(1, -1), ','));
    else {
      let body = '';
      // A body starts on the very next line, or not at all.
      if (splitTokens(tokens, ':').length > 1 && text[offset] !== '\n')
        for (let more = take(BODY_LINE); more; more = take(BODY_LINE)) body += more;
      items.push({ at, tokens, attributes, body });
      attributes = [];
    }
  }
  return items;
}
