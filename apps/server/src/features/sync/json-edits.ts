import { applyEdits, createScanner, findNodeAtLocation, modify, parseTree, visit } from 'jsonc-parser';

// Edits to JSON with comments that leave the rest of the text as it is.

export function findJsonComments(text: string): number {
  let count = 0;
  visit(text, { onComment: () => void count++ }, { allowTrailingComma: true, allowEmptyContent: true });
  return count;
}

/** Takes out one property and its comma. The library's own removal takes the comments beside it too. */
export function withoutJsonProperty(text: string, path: string[]): string {
  const tree = parseTree(text);
  const property = tree && findNodeAtLocation(tree, path)?.parent;
  if (!property) return text;
  const commaAfter = ({ offset, length }: typeof property) => {
    const scanner = createScanner(text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  };
  const previous = property.parent?.children?.findLast(({ offset }) => offset < property.offset);
  const comma = commaAfter(property) ?? (previous && commaAfter(previous));
  const end = property.offset + property.length;
  // Its line goes too, unless what follows on it would then join a line comment.
  const alone = /^,?[ \t]*\r?\n/.test(text.slice(end));
  const offset = alone ? text.slice(0, property.offset).trimEnd().length : property.offset;
  return applyEdits(text, [
    { offset, length: end - offset, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ]);
}

export function withJsonProperty(text: string, path: string[], value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const edits = modify(text, path, value, {
    // In first place, no line of the user's needs a comma, so none is laid out anew or shown in the diff.
    getInsertionIndex: () => 0,
    formattingOptions: { insertSpaces: indent[0] === ' ', tabSize: indent.length, insertFinalNewline: !text },
  });
  return applyEdits(text, edits);
}
