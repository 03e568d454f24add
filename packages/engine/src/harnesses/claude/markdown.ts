import type { Token } from 'marked';
import { stringFinder } from '../../files/find-strings';
import { tokensOf } from '../../files/markdown';
import { lineAt, lineBreaksIn, replaceComments } from '../../files/text';
import { asString, asStrings } from '../../files/values';
import { remembered } from '../../remembered';
import { readMarkdown } from './front-matter';
import { lexForImports } from './lexer';

export interface Import {
  /** The path as written, without its @. */
  readonly target: string;
  readonly line: number;
  /** What follows on its line, which may hold the rest of a path with spaces. */
  readonly rest: string;
}

export interface Instructions {
  /** What is sent: no front matter and no block comments. */
  readonly text: string;
  /** Its `paths`, if they defer it. */
  readonly globs: readonly string[];
  readonly imports: readonly Import[];
  /** Spellings such as `@"a.md"` and `见@a.md`, which look like imports and are none. */
  readonly lookalikes: readonly Import[];
}

/** Of the rest of a line, no more than this can belong to a path. */
const LONGEST_PATH = 256;

const IMPORT = /(?:^|\s)@((?:[^\s\\]|\\ )+)/g;
const LOOKALIKE = /(?<![\w.])@["']?([^\s"'()@。，]+\.md)\b/g;

const isComment = ({ type, raw }: Token) =>
  type === 'html' && raw.trimStart().startsWith('<!--') && raw.includes('-->');

/** Adds the stretches of prose in a token to `prose`: everything but code and HTML. */
function proseIn(token: Token, prose: string[] = []): string[] {
  if (isComment(token)) prose.push(replaceComments(token.raw));
  if (['code', 'codespan', 'html'].includes(token.type)) return prose;
  const { text, tokens, items } = token as { text?: string; tokens?: Token[]; items?: Token[] };
  if (token.type === 'text' && text) prose.push(text);
  for (const inner of tokens ?? items ?? []) proseIn(inner, prose);
  return prose;
}

/** A comment that stands alone takes the blank lines after it along. */
function withoutComments(tokens: readonly Token[]): string {
  const vanishes = (token: Token | undefined) =>
    token !== undefined && isComment(token) && !replaceComments(token.raw).trim();
  return tokens
    .filter((token, index) => !vanishes(token) && !(token.type === 'space' && vanishes(tokens[index - 1])))
    .map((token) => (isComment(token) ? replaceComments(token.raw) : token.raw))
    .join('');
}

function targetOf(written: string): string | undefined {
  const target = (written.split('#')[0] ?? '').replaceAll('\\ ', ' ');
  return /^([\w.-]|~\/|\/.)/.test(target) ? target : undefined;
}

/** Splits at each comma, unless the next brace after it is a closing one. */
function splitOutsideBraces(listed: string): string[] {
  const parts = [];
  let end = listed.length;
  let isInBraces = false;
  for (const { 0: sign, index } of [...listed.matchAll(/[{},]/g)].reverse()) {
    if (sign !== ',') isInBraces = sign === '}';
    else if (!isInBraces) {
      parts.push(listed.slice(index + 1, end));
      end = index;
    }
  }
  return [listed.slice(0, end), ...parts.reverse()];
}

export function globsOf(paths: unknown): string[] {
  const globs = [...asStrings(paths), asString(paths) ?? '']
    .flatMap(splitOutsideBraces)
    .map((glob) => glob.trim().replace(/\/\*\*$/, ''))
    .filter(Boolean);
  return globs.every((glob) => glob === '**') ? [] : globs;
}

interface Mention {
  /** With its @. */
  readonly written: string;
  readonly target: string;
}

/** The parser gives no positions, so each mention is put on the first line of its block that spells it. */
function locatorOf(mentions: readonly Mention[], block: readonly string[], firstLine: number) {
  const find = stringFinder(mentions.map(({ written }) => written));
  const places = new Map<string, Omit<Import, 'target'>>();
  for (const [index, text] of block.entries())
    for (const { found, at } of find(text)) {
      if (places.has(found)) continue;
      const after = text.slice(at + found.length, at + found.length + LONGEST_PATH);
      places.set(found, { line: firstLine + index, rest: after.split(found, 1)[0] ?? '' });
    }
  return ({ written, target }: Mention): Import => ({ target, line: firstLine, rest: '', ...places.get(written) });
}

function mentionsIn(token: Token): { real: Mention[]; alike: Mention[] } {
  const real: Mention[] = [];
  const alike: Mention[] = [];
  for (const text of proseIn(token)) {
    // matchAll copies its pattern, which for a short text costs more than the search.
    for (let match; (match = IMPORT.exec(text));) {
      const path = match[1] ?? '';
      const target = targetOf(path);
      if (target) real.push({ written: `@${path}`, target });
    }
    if (text.includes('.md'))
      for (const [written, target = ''] of text.matchAll(LOOKALIKE)) alike.push({ written, target });
  }
  return { real, alike };
}

export const parseInstructions = remembered('claude-instructions', (source): Instructions => {
  const { body, fields } = readMarkdown(source);
  const tokens = body.includes('@') || body.includes('<!--') ? tokensOf(() => lexForImports(body)) : [];
  const lines = source.split('\n');
  const imports = new Map<string, Import>();
  const lookalikes: Import[] = [];
  let nextLine = lineAt(source, source.length - body.length);
  for (const token of tokens) {
    const firstLine = nextLine;
    nextLine += lineBreaksIn(token.raw);
    if (!token.raw.includes('@')) continue;
    const { real, alike } = mentionsIn(token);
    const locate = locatorOf([...real, ...alike], lines.slice(firstLine - 1, nextLine), firstLine);
    for (const mention of real) if (!imports.has(mention.target)) imports.set(mention.target, locate(mention));
    for (const mention of alike) lookalikes.push(locate(mention));
  }
  const text = body.includes('<!--') && tokens.length ? withoutComments(tokens) : body;
  return { text: text.trim(), globs: globsOf(fields.paths), imports: [...imports.values()], lookalikes };
});
