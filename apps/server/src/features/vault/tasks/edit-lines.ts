// Changes the goal or the criteria in a task's file, and no other line.
import { headingsOf } from '@bindery/engine';
import { bodyBelowFrontMatter } from '../front-matter';
import { parseTaskCriteria } from './markdown';

/** `index` is that of the criterion which it keeps. */
export interface EditedTaskCriterion {
  readonly text: string;
  readonly index?: number;
}

export function withTaskGoal(text: string, goal: string): string {
  const lines = text.split('\n');
  const [heading] = headingsOf(text);
  if (!heading) return lines.toSpliced(bodyBelowFrontMatter(text).firstLine - 1, 0, `# ${goal}`, '').join('\n');
  const rest = lines.slice(heading.line - 1);
  // Without a # in front, a heading runs down to its underline.
  const length = /^\s*#+(\s|$)/.test(rest[0] ?? '') ? 1 : rest.findIndex((line) => /^\s*(=+|-+)\s*$/.test(line)) + 1;
  return lines.toSpliced(heading.line - 1, length, `${'#'.repeat(heading.depth)} ${goal}`).join('\n');
}

/** Each criterion's lines: its own, its evidence, and whatever is indented below those. */
function blocksIn(text: string) {
  const lines = text.split('\n');
  return parseTaskCriteria(text).map(({ text: own, first, textEnd, last }, index, all) => {
    let end = last + 1;
    while (end !== all[index + 1]?.first && /^\s+\S/.test(lines[end] ?? '')) end++;
    return { own, ownLines: textEnd - first + 1, first, end, lines: lines.slice(first, end) };
  });
}

/** What stood under a removed criterion is quoted at the end, where it proves nothing and is not lost. */
export function withTaskCriteria(text: string, wanted: readonly EditedTaskCriterion[]): string {
  const blocks = blocksIn(text);
  const linesOf = ({ text: own, index }: EditedTaskCriterion) => {
    const block = blocks[index ?? -1];
    if (!block) return [`- [ ] ${own}`];
    return own === block.own
      ? block.lines
      : block.lines.toSpliced(0, block.ownLines, `${/^.*?\[.\]/.exec(block.lines[0] ?? '')?.[0]} ${own}`);
  };
  if (!blocks.length) return `${text.trimEnd()}\n\n## Acceptance criteria\n\n${wanted.flatMap(linesOf).join('\n')}\n`;

  // Kept criteria fill the places that kept criteria had, so that text between them stays. A new one follows the one before it.
  const kept = blocks.filter((_, index) => wanted.some((one) => one.index === index));
  const places = kept.length ? kept : blocks;
  const filling = new Map(blocks.map((block) => [block, [] as string[]]));
  let seen = 0;
  for (const one of wanted) {
    if (one.index !== undefined) seen++;
    const place = places[Math.max(0, seen - 1)];
    if (place) filling.get(place)?.push(...linesOf(one));
  }
  const edited = blocks
    .reduceRight(
      (lines, block) => lines.toSpliced(block.first, block.end - block.first, ...(filling.get(block) ?? [])),
      text.split('\n'),
    )
    .join('\n');
  const quoted = blocks
    .filter((block) => !kept.includes(block) && block.lines.length > 1)
    .flatMap(({ lines }) => lines.map((line) => `> ${line}`.trimEnd()));
  return quoted.length ? `${edited.trimEnd()}\n\n## Removed criteria\n\n${quoted.join('\n')}\n` : edited;
}
