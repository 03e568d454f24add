// Bash breaks words at ":" and "=", which keys and fields hold. So its script hands over the line, to be split here.

const WORD = /(?:\\.?|"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s\\"'])+/gs;

const unquote = (word: string) =>
  word.replace(
    /\\(.?)|"((?:\\.|[^"\\])*)"?|'([^']*)'?/gs,
    (_, escaped?: string, double?: string, single?: string) =>
      escaped ?? double?.replace(/\\(["$\\`])/g, '$1') ?? single ?? '',
  );

export interface BashCompletionLine {
  /** Those after the program's name. The last is the one being completed. */
  readonly words: string[];
  /** Turns a whole word into what bash is to put in place of its own, shorter one. */
  readonly replyFor: (word: string) => string;
}

/** `line` ends at the cursor, and `tail` is the end of it that bash will replace. */
export function parseBashCompletionLine(line: string, tail: string): BashCompletionLine {
  // The added letter makes a word of nothing, where the cursor follows a space.
  const typed = `${line}x`.match(WORD) ?? [];
  const current = (typed.at(-1) ?? '').slice(0, -1);
  const head = current.slice(0, current.length - tail.length);
  const quote = /["']$/.exec(head)?.[0];
  const special = { '"': /["$\\`]/g, "'": /(?!)/g }[quote ?? ''] ?? /[^\p{L}\p{M}\d_.:=/@+,-]/gu;
  return {
    words: [...typed.slice(1, -1), current].map(unquote),
    replyFor: (word) => word.slice(unquote(head).length).replace(special, '\\$&'),
  };
}
