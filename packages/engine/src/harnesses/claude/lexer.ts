// Claude Code finds imports and comments with marked. This gives the same tokens, and spares marked the searches that
// must fail: from each opening mark that is never closed, it would read all the rest of the paragraph.
import { Lexer, type Token, Tokenizer } from 'marked';

/** marked gives a text without any of these back as it is. */
const MARKUP = /[\\<[`*_&\n]/;

const HTML_ENDS: readonly (readonly [start: string, end: string])[] = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<!', '>'],
  ['<?', '?>'],
];

/** By the offset at which each run of `mark` ends: the most by which the later runs can close more than they open. */
function surplusOfClosers(text: string, mark: string): Map<number, number> {
  const surpluses = new Map<number, number>();
  let surplus = 0;
  for (const { 0: run, index } of [...text.matchAll(mark === '*' ? /\*+/g : /_+/g)].reverse()) {
    surpluses.set(index + run.length, surplus);
    if (/\S/.test(text.charAt(index - 1))) surplus += run.length;
    else if (/\S/.test(text.charAt(index + run.length))) surplus = Math.max(surplus - run.length, 0);
  }
  return surpluses;
}

/** Tells whether the mark with which `rest`, the end of one inline text, starts is sure to stay open. */
class OpenMarks {
  private readonly lastEnds = new Map<string, number>();
  private readonly surpluses = new Map<string, Map<number, number>>();

  constructor(private readonly text: string) {}

  isOpenHtml(rest: string): boolean {
    const end = HTML_ENDS.find(([start]) => rest.startsWith(start))?.[1];
    if (!end) return false;
    const lastEnd = this.lastEnds.get(end) ?? this.text.lastIndexOf(end);
    this.lastEnds.set(end, lastEnd);
    return lastEnd < this.text.length - rest.length;
  }

  /** `masked` is the whole text, with its code and links blanked. */
  isOpenEmphasis(rest: string, masked: string): boolean {
    const run = /^(\*+|_+)/.exec(rest)?.[0];
    if (!run) return false;
    const mark = run.charAt(0);
    const surpluses = this.surpluses.get(mark) ?? surplusOfClosers(masked, mark);
    this.surpluses.set(mark, surpluses);
    const end = masked.length - rest.length + run.length;
    // marked may pass over one mark that stands within a strong emphasis of the other kind.
    const passedOver = (mark === '*' ? /^[^_*]*__/ : /^[^_*]*\*\*/).test(masked.slice(end)) ? 1 : 0;
    return (surpluses.get(end) ?? Infinity) + passedOver < run.length;
  }
}

/** Only a block with an @ can hold an import, and reading the others word by word would be most of the work. */
export function lexForImports(body: string): Token[] {
  const tokenizer = new Tokenizer();
  const lexer = new Lexer({ gfm: false, tokenizer });
  const inlineTokens = lexer.inlineTokens.bind(lexer);
  const [tag, emStrong] = [tokenizer.tag.bind(tokenizer), tokenizer.emStrong.bind(tokenizer)];
  let marks: OpenMarks | undefined;
  tokenizer.tag = (rest) => (marks?.isOpenHtml(rest) ? undefined : tag(rest));
  tokenizer.emStrong = (rest, masked, before) =>
    marks?.isOpenEmphasis(rest, masked) ? undefined : emStrong(rest, masked, before);
  lexer.inlineTokens = (text, tokens = []) => {
    if (!/[@<]/.test(text)) return tokens;
    if (!MARKUP.test(text)) {
      tokens.push({ type: 'text', raw: text, text });
      return tokens;
    }
    const outer = marks;
    marks = new OpenMarks(text);
    inlineTokens(text, tokens);
    marks = outer;
    return tokens;
  };
  return lexer.lex(body);
}
