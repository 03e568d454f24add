import { comparable, isSubstantial } from '../checks/duplicates';
import { oneLine } from '../files/text';

/** A text's paragraphs, list items, headings and code blocks, each with the blank lines after it. They join to the text. */
function blocksOf(text: string): string[] {
  const blocks: string[] = [];
  let inCode = false;
  let ended = true;
  for (const line of text.split(/(?<=\n)/)) {
    const starts = !inCode && /^\S/.test(line) && (ended || /^([-*+] |\d+\. |#|```|~~~|<!--)/.test(line));
    blocks.push(starts ? line : (blocks.pop() ?? '') + line);
    if (/^\s*(```|~~~)/.test(line)) inCode = !inCode;
    ended = !line.trim() || /^#|-->\s*$/.test(line);
  }
  return blocks;
}

/**
 * What each block says, or nothing for short lines, headings, tables and code, which recur by chance. A list item
 * is taken with its heading or lead-in, since one under "Never" is not the same as under "Always".
 */
function meaningsOf(blocks: readonly string[]): (string | undefined)[] {
  let leadIn = '';
  return blocks.map((block) => {
    const text = comparable(block);
    const isItem = /^([-*+]|\d+\.) /.test(block);
    if (!isItem && /^#|:\W*$/.test(text)) leadIn = text.replace(/^#+ /, '');
    if (!isSubstantial(text) || /:\W*$/.test(text)) return undefined;
    return isItem ? `${leadIn}\n${text}` : text;
  });
}

export const statementsOf = (text: string): string[] => meaningsOf(blocksOf(text)).filter((one) => one !== undefined);

export function isMostlyIn(text: string, other: string): boolean {
  const known = new Set(statementsOf(other));
  const own = statementsOf(text);
  const isEqual = text.trim() !== '' && oneLine(text) === oneLine(other);
  return isEqual || own.filter((statement) => known.has(statement)).length * 2 > own.length;
}

/** `text` without the statements in `sent`. It is empty if only headings would be left. */
export function withoutStatements(text: string, sent: ReadonlySet<string>): string {
  const blocks = blocksOf(text);
  const meanings = meaningsOf(blocks);
  const kept = blocks.filter((_, index) => !sent.has(meanings[index] ?? ''));
  if (kept.length === blocks.length) return text;
  return kept.every((block) => /^(#|<!--)/.test(block)) ? '' : kept.join('').trimEnd();
}
