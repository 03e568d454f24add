import { Lexer, type Token, type Tokens } from 'marked';
import { splitFrontMatter } from './front-matter';
import { lineAt, lineBreaksIn, oneLine } from './text';

/** Markdown that is nested thousands deep exhausts the parser's stack, and counts as having no structure. */
export function tokensOf(lex: () => Token[]): Token[] {
  try {
    return lex();
  } catch {
    return [];
  }
}

const blocksOf = (body: string) => tokensOf(() => new Lexer().blockTokens(body));

/** Text pasted from a web page may have no-break spaces where Markdown wants plain ones. */
const withPlainSpaces = (text: string) => text.replaceAll('\u00a0', ' ');

const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading';

export function headingsOf(whole: string): { title: string; line: number; depth: number }[] {
  const text = withPlainSpaces(whole);
  const { body } = splitFrontMatter(text);
  let offset = text.length - body.length;
  let line = 1;
  let counted = 0;
  return blocksOf(body)
    .filter(isHeading)
    .map(({ raw, text: title, depth }) => {
      const start = Math.max(offset, text.indexOf(raw, offset));
      line += lineBreaksIn(text.slice(counted, start));
      counted = start;
      offset = start + raw.trimEnd().length;
      return { title: oneLine(title), line, depth };
    });
}

export interface ListItem {
  /** On one line, with its wrapped lines and nested items. */
  readonly text: string;
  readonly firstLine: string;
  readonly heading: string;
  readonly line: number;
  readonly lastLine: number;
}

/** The top-level list items, outside code and Obsidian's block comments. */
export function listItemsOf(whole: string): ListItem[] {
  const text = withPlainSpaces(whole).replace(/^%%[^]*?%%/gm, (comment) => comment.replace(/[^\n]/g, ''));
  const { body } = splitFrontMatter(text);

  let offset = text.length - body.length;
  let heading = '';
  let line = lineAt(text, offset);
  const moveTo = (raw: string) => {
    const start = Math.max(offset, text.indexOf(raw.trim().split('\n')[0] ?? '', offset));
    const first = line + lineBreaksIn(text.slice(offset, start));
    for (offset = start, line = first; line < first + lineBreaksIn(raw.trim()); line++)
      offset = text.indexOf('\n', offset) + 1;
    offset = text.includes('\n', offset) ? text.indexOf('\n', offset) : text.length;
    return { line: first, lastLine: line };
  };
  return blocksOf(body).flatMap((token) => {
    if (isHeading(token)) heading = oneLine(token.text);
    if (token.type !== 'list' && token.type !== 'space') moveTo(token.raw);
    return (token.type === 'list' ? (token as Tokens.List).items : [])
      .map(({ raw }) => {
        const own = raw.replace(/^\s*\S+ *(\[.\] +)?/, '');
        return { ...moveTo(raw), heading, text: oneLine(own), firstLine: own.split('\n')[0] ?? '' };
      })
      .filter((item) => item.text);
  });
}
