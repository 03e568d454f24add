import { CST } from 'yaml';

/** A list's last item may be only a comma or a comment, so it is not counted. */
function membersOf(token: CST.Token | undefined): number {
  const isList = token?.type === 'block-seq' || (token?.type === 'flow-collection' && token.start.source === '[');
  return isList ? Math.max(token.items.length - 1, 0) : 0;
}

/** At least how many members the top-level lists have, in a document that the parser is part of the way through. */
export function countEntriesParsedSoFar([, top, unfinished]: readonly CST.Token[]): number {
  if (top?.type !== 'block-map' && top?.type !== 'flow-collection') return membersOf(top);
  if (membersOf(top)) return membersOf(top);
  let count = 0;
  for (const item of top.items) {
    const holdsAnchors = CST.resolveAsScalar(item.key, false, () => undefined)?.value.startsWith('x-');
    if (!holdsAnchors) count += membersOf(item.value ?? (item === top.items.at(-1) ? unfinished : undefined));
  }
  return count;
}
