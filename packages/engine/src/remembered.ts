// Parsing is most of what an explain costs. Its results depend on a text alone, so a caller may keep them between processes.

export interface Parser<Result> {
  /** No other parser has it. */
  readonly name: string;
  /** It must be pure, and give plain data. */
  parse(text: string): Result;
  /** False if a result holds no part of its text, and so no secret of it either. */
  readonly quotesText?: boolean;
  /** For a secret that shows only in the result. */
  holdsSecret?(result: Result): boolean;
}

export interface ParseResults {
  recall<Result>(parser: Parser<Result>, text: string): Result;
  /** One of the texts is secret, though nothing in it shows that. No new result that quotes a text may be kept. */
  keepNoQuotes?(): void;
}

let current: ParseResults | undefined;

export const noteSecretText = (): void => current?.keepNoQuotes?.();

/** `work` must be synchronous. It gives the same with these results as without. */
export function withParseResults<Result>(results: ParseResults | undefined, work: () => Result): Result {
  const outer = current;
  current = results;
  try {
    return work();
  } finally {
    current = outer;
  }
}

export function remembered<Result>(
  name: string,
  parse: (text: string) => Result,
  options?: Pick<Parser<Result>, 'holdsSecret' | 'quotesText'>,
): (text: string) => Result {
  const parser = { name, parse, ...options };
  return (text) => (current ? current.recall(parser, text) : parse(text));
}
