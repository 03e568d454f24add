// Reads the outline of a Markdown text. mdast-util-from-markdown would give positions, which marked does not, but it
// parses this project's docs 20 times more slowly even with inline parsing off, and search indexes whole folders.
// The tests check the lines found here against its positions.
import { Lexer, type Token, type Tokens } from 'marked';
import { remembered } from '../remembered';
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

/** Text pasted from a web page may have no-break spaces where Markdown wants plain ones. */
const withPlainSpaces = (text: string) => text.replaceAll('\u00a0', ' ');

const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading';

/** The top-level blocks below the front matter, with each list replaced by its items. Lines count from 1. */
function blocksOf(text: string): { token: Token; line: number; lastLine: number }[] {
  const { body } = splitFrontMatter(text);
  const lines = text.split('\n');
  let lastLine = lineAt(text, text.length - body.length) - 1;
  return tokensOf(() => new Lexer().blockTokens(body))
    .flatMap((token) => (token.type === 'list' ? (token as Tokens.List).items : token))
    .filter(({ raw }) => raw.trim())
    .map((token) => {
      // A block starts on the first line after the previous block that holds its opening text.
      const source = token.raw.trim();
      const opening = source.split('\n', 1)[0] ?? '';
      let index = lastLine;
      while (lines[index]?.includes(opening) === false) index++;
      const line = (index < lines.length ? index : lastLine) + 1;
      lastLine = line + lineBreaksIn(source);
      return { token, line, lastLine };
    });
}

export const headingsOf = remembered('headings', (text): { title: string; line: number; depth: number }[] =>
  blocksOf(withPlainSpaces(text)).flatMap(({ token, line }) =>
    isHeading(token) ? { title: oneLine(token.text), line, depth: token.depth } : [],
  ),
);

/** A heading with all that stands under it, subsections included. */
export interface MarkdownSection {
  readonly title: string;
  readonly depth: number;
  /** The titles of the sections that it lies in, outermost first, and then its own. */
  readonly titles: readonly string[];
  /** The line of its heading. */
  readonly line: number;
  readonly lastLine: number;
}

/** A section for each heading, in the order of the text. */
export function sectionsOf(text: string): MarkdownSection[] {
  const lastLine = lineAt(text, text.length);
  let enclosing: (MarkdownSection & { lastLine: number })[] = [];
  return headingsOf(text).map((heading) => {
    for (const earlier of enclosing) if (earlier.depth >= heading.depth) earlier.lastLine = heading.line - 1;
    enclosing = enclosing.filter(({ depth }) => depth < heading.depth);
    const section = { ...heading, lastLine, titles: [...enclosing, heading].map(({ title }) => title) };
    enclosing.push(section);
    return section;
  });
}

export interface ListItem {
  /** On one line, with its wrapped lines and nested items. */
  readonly text: string;
  readonly firstLine: string;
  /** The title of the nearest heading above it. */
  readonly heading: string;
  readonly line: number;
  readonly lastLine: number;
}

/** The top-level list items, outside code and Obsidian's block comments. */
export const listItemsOf = remembered('list-items', (whole): ListItem[] => {
  const text = withPlainSpaces(whole).replace(/^%%[^]*?%%/gm, (comment) => comment.replace(/[^\n]/g, ''));
  const items: ListItem[] = [];
  let heading = '';
  for (const { token, line, lastLine } of blocksOf(text)) {
    if (isHeading(token)) heading = oneLine(token.text);
    if (token.type !== 'list_item') continue;
    const content = token.raw.replace(/^\s*\S+ *(\[.\] +)?/, '');
    items.push({ line, lastLine, heading, text: oneLine(content), firstLine: content.split('\n')[0] ?? '' });
  }
  return items.filter((item) => item.text);
});
