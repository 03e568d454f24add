import { Lexer, type Token } from 'marked';
import { tokensOf } from '../../files/markdown';
import { lineAt, lineBreaksIn } from '../../files/text';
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

const COMMENT = /<!--[^]*?-->/g;
const IMPORT = /(?:^|\s)@((?:[^\s\\]|\\ )+)/g;
const LOOKALIKE = /(?<![\w.])@["']?([^\s"'()@。，]+\.md)\b/g;

const isComment = ({ type, raw }: Token) =>
  type === 'html' && raw.trimStart().startsWith('<!--') && raw.includes('-->');

/** The stretches of prose in a token: everything but code and HTML. */
function proseIn(token: Token): string[] {
  if (isComment(token)) return [token.raw.replace(COMMENT, '')];
  if (['code', 'codespan', 'html'].includes(token.type)) return [];
  const { text, tokens = [], items = [] } = token as { text?: string; tokens?: Token[]; items?: Token[] };
  return [...(token.type === 'text' && text ? [text] : []), ...[...tokens, ...items].flatMap(proseIn)];
}

/** A comment that stands alone takes the blank lines after it along. */
function withoutComments(tokens: readonly Token[]): string {
  const vanishes = (token: Token | undefined) =>
    token !== undefined && isComment(token) && !token.raw.replace(COMMENT, '').trim();
  return tokens
    .filter((token, index) => !vanishes(token) && !(token.type === 'space' && vanishes(tokens[index - 1])))
    .map((token) => (isComment(token) ? token.raw.replace(COMMENT, '') : token.raw))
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

export const parseInstructions = remembered('claude-instructions', (source): Instructions => {
  const { body, fields } = readMarkdown(source);
  const tokens = body.includes('@') || body.includes('<!--') ? tokensOf(() => lexForImports(body)) : [];
  const lines = source.split('\n');
  const imports = new Map<string, Import>();
  const lookalikes: Import[] = [];
  let firstLine = lineAt(source, source.length - body.length);
  for (const token of tokens) {
    const locate = (written: string, target: string): Import => {
      const index = lines.findIndex((line, at) => at >= firstLine - 1 && line.includes(written));
      return { target, line: index < 0 ? firstLine : index + 1, rest: lines[index]?.split(written)[1] ?? '' };
    };
    for (const prose of proseIn(token)) {
      for (const [, written = ''] of prose.matchAll(IMPORT)) {
        const target = targetOf(written);
        if (target && !imports.has(target)) imports.set(target, locate(`@${written}`, target));
      }
      for (const [written, target = ''] of prose.matchAll(LOOKALIKE)) lookalikes.push(locate(written, target));
    }
    firstLine += lineBreaksIn(token.raw);
  }
  const text = body.includes('<!--') && tokens.length ? withoutComments(tokens) : body;
  return { text: text.trim(), globs: globsOf(fields.paths), imports: [...imports.values()], lookalikes };
});
