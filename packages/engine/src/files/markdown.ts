import { Lexer, type Token, type Tokens } from 'marked';
import { splitFrontMatter } from './front-matter';
import { lineAt, oneLine } from './text';

const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading';

export function headingsOf(text: string): { title: string; line: number }[] {
  const { body } = splitFrontMatter(text);
  let offset = text.length - body.length;
  return new Lexer()
    .blockTokens(body)
    .filter(isHeading)
    .map(({ raw, text: title }) => {
      offset = Math.max(offset, text.indexOf(raw, offset));
      return { title: oneLine(title), line: lineAt(text, offset) };
    });
}
