// Cuts a long document into parts that end with a line, where they can.
const PART_CHARACTERS = 40_000;
/** How much text a part has before the passage that it was opened for. */
const LEAD_CHARACTERS = 2000;

export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

/** The offset at which each line starts. */
export function lineStartOffsets(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Steps over the second half of a character that takes two units. */
const wholeAt = (text: string, at: number) => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at);

/** The first line that starts from `earliest` up to `latest`, or else `earliest` itself. */
function startBetween(text: string, earliest: number, latest: number): number {
  if (earliest <= 0) return 0;
  const line = text.indexOf('\n', earliest - 1) + 1;
  return line > 0 && line <= latest ? line : wholeAt(text, earliest);
}

/** Where the part from `start` ends, and where the next one starts. */
export function cutDocumentPart(text: string, start: number): { end: number; next: number | null } {
  const limit = start + PART_CHARACTERS;
  if (text.length <= limit) return { end: text.length, next: null };
  const lineEnd = text.lastIndexOf('\n', limit - 1);
  if (lineEnd > start) return { end: lineEnd, next: lineEnd + 1 };
  const end = wholeAt(text, limit - 1);
  return { end, next: end };
}

/** The start of an earlier part that reaches up to `start`. */
export function startOfPreviousPart(text: string, start: number): number | null {
  if (start === 0) return null;
  const earlier = startBetween(text, start - PART_CHARACTERS + 1, start - 1);
  // In a line that is longer than a part, the earlier part may end before that line.
  const { next } = cutDocumentPart(text, earlier);
  return next !== null && next < start ? next : earlier;
}

/** The start of a part that holds the whole span: the first part, if that does. */
export function startOfPartContaining(text: string, span: TextSpan): number {
  const starts = [0, startBetween(text, span.start - LEAD_CHARACTERS, span.start)];
  return starts.find((start) => cutDocumentPart(text, start).end >= span.end) ?? span.start;
}
