import { estimateTokens } from '../compile/tokens';

/** Paths, ids and dates differ between two runs of one prompt. */
const shapeOf = (line: string) => line.replace(/\/[^\s`'"<>]*|[\da-f]*\d[\da-f]*/g, '').trim();

/** A request's text, from which each source takes its own, so that nothing is counted twice. */
export class Ledger {
  private readonly taken = new Map<string, string>();
  private blocks: string[];

  constructor(blocks: readonly string[]) {
    this.blocks = [...blocks];
  }

  credit(source: string, text: string): void {
    if (text.trim()) this.taken.set(source, `${this.taken.get(source) ?? ''}${text.trim()}\n`);
  }

  /** Takes one copy, so that a second one stays unexplained. A copy that starts a line is the likelier one. */
  takeText(source: string, text: string): boolean {
    for (const lead of ['\n', '']) {
      const index = this.blocks.findIndex((block) => `\n${block}`.includes(lead + text));
      if (!text || index < 0) continue;
      this.blocks[index] = `\n${this.blocks[index]}`.replace(lead + text, lead);
      this.credit(source, text);
      return true;
    }
    return false;
  }

  /** Takes one block that is nothing but this text. */
  takeBlock(source: string, text: string): void {
    const index = this.blocks.indexOf(text);
    if (index >= 0) this.credit(source, this.blocks.splice(index, 1).join(''));
  }

  /** `pattern` has the global flag. */
  takeMatches(source: string, pattern: RegExp): void {
    this.blocks = this.blocks.map((block) =>
      block.replace(pattern, (match) => {
        this.credit(source, match);
        return '';
      }),
    );
  }

  /** Takes the lines that `others` have too, whole or shortened. */
  takeLinesOf(source: string, others: readonly string[]): void {
    const shapes = new Set(others.flatMap((block) => block.split('\n')).map(shapeOf));
    const isShared = (shape: string) => shapes.has(shape) || [...shapes].some((whole) => whole.startsWith(shape));
    this.blocks = this.rest.filter((line) => {
      const shared = isShared(shapeOf(line).replace(/…$/, ''));
      if (shared) this.credit(source, line);
      return !shared;
    });
  }

  /** The lines that no source has taken. */
  get rest(): string[] {
    return this.blocks.flatMap((block) => block.split('\n')).filter((line) => line.trim());
  }

  /** Largest first. */
  get parts(): { source: string; tokens: number }[] {
    return [...this.taken]
      .map(([source, text]) => ({ source, tokens: estimateTokens(text.trimEnd()) }))
      .sort((a, b) => b.tokens - a.tokens);
  }
}
