import { Lexer, type Token, type Tokens } from 'marked';
import { splitFrontMatter } from './front-matter';
import { lineAt, oneLine } from './text';

const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading';

export function headingsOf(text: string): { title: string; line: number; depth: number }[] {
  const { body } = splitFrontMatter(text);
  let offset = text.length - body.length;
  let [line, counted] = [1, 0];
  return new Lexer()
    .blockTokens(body)
    .filter(isHeading)
    .map(({ raw, text: title, depth }) => {
      const start = Math.max(offset, text.indexOf(raw, offset));
      line += lineAt(text.slice(counted, start), Infinity) - 1;
      [counted, offset] = [start, start + raw.trimEnd().length];
      return { title: oneLine(title), line, depth };
    });
}
