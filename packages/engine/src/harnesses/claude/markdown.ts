import { Lexer, type Token } from 'marked';
import { stringFinder } from '../../files/find-strings';
import { tokensOf } from '../../files/markdown';
import { lineAt, lineBreaksIn, replaceComments } from '../../files/text';
import { asString, asStrings } from '../../files/values';
import { remembered } from '../../remembered';
import { readMarkdown } from './front-matter';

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

/** The stretches of prose in a token: everything but code and HTML. */
function proseIn(token: Token): string[] {
  if (isComment(token)) return [replaceComments(token.raw)];
  if (['code', 'codespan', 'html'].includes(token.type)) return [];
  const { text, tokens = [], items = [] } = token as { text?: string; tokens?: Token[]; items?: Token[] };
  return [...(token.type === 'text' && text ? [text] : []), ...[...tokens, ...items].flatMap(proseIn)];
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

export function globsOf(paths: unknown): string[] {
  const globs = [...asStrings(paths), asString(paths) ?? '']
    .flatMap((listed) => listed.split(/,(?![^{]*})/))
    .map((glob) => glob.trim().replace(/\/\*\*$/, ''))
    .filter(Boolean);
  return globs.every((glob) => glob === '**') ? [] : globs;
}

/** Only a block with an @ can hold an import, and reading the others word by word would be most of the work. */
function lexForImports(body: string): Token[] {
  const lexer = new Lexer({ gfm: false });
  const inlineTokens = lexer.inlineTokens.bind(lexer);
  lexer.inlineTokens = (text, tokens = []) => (/[@<]/.test(text) ? inlineTokens(text, tokens) : tokens);
  return lexer.lex(body);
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

export const parseInstructions = remembered('claude-instructions', (source): Instructions => {
  const { body, fields } = readMarkdown(source);
  const tokens = body.includes('@') || body.includes('<!--') ? tokensOf(() => lexForImports(body)) : [];
  const lines = source.split('\n');
  const imports = new Map<string, Import>();
  const lookalikes: Import[] = [];
  let firstLine = lineAt(source, source.length - body.length);
  for (const token of tokens) {
    const prose = token.raw.includes('@') ? proseIn(token) : [];
    const matches = (pattern: RegExp) => prose.flatMap((text) => [...text.matchAll(pattern)]);
    const real = matches(IMPORT).flatMap(([, path = '']) => {
      const target = targetOf(path);
      return target ? { written: `@${path}`, target } : [];
    });
    const alike = matches(LOOKALIKE).map(([written, target = '']) => ({ written, target }));
    const nextLine = firstLine + lineBreaksIn(token.raw);
    const locate = locatorOf([...real, ...alike], lines.slice(firstLine - 1, nextLine), firstLine);
    for (const mention of real) if (!imports.has(mention.target)) imports.set(mention.target, locate(mention));
    for (const mention of alike) lookalikes.push(locate(mention));
    firstLine = nextLine;
  }
  const text = body.includes('<!--') && tokens.length ? withoutComments(tokens) : body;
  return { text: text.trim(), globs: globsOf(fields.paths), imports: [...imports.values()], lookalikes };
});
