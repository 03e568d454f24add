import { asTable, hashOf, isTable, type Table } from '@bindery/engine';
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  modify,
  parse,
  type ParseError,
  parseTree,
  visit,
} from 'jsonc-parser';
import type { Edit } from './edits';

function commentsIn(text: string): number {
  let count = 0;
  visit(text, { onComment: () => void count++ }, { allowTrailingComma: true, allowEmptyContent: true });
  return count;
}

/** Takes out one property and its comma. The library's own removal takes the comments beside it too. */
function withoutProperty(text: string, path: string[]): string {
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

/** Bindery's own servers in a JSON file, whose comments and other keys stay. `written` has the hash of each as last written. */
export function editServers(
  current: string | undefined,
  key: string,
  wanted: Table,
  written: Readonly<Record<string, string>>,
): Edit & { owned?: Record<string, string> } {
  const bom = current?.startsWith('\uFEFF') ? '\uFEFF' : '';
  const original = (current ?? '').slice(bom.length);
  const errors: ParseError[] = [];
  const values: unknown = parse(original, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length || [values, asTable(values)[key]].some((value) => value !== undefined && !isTable(value)))
    return { refusal: 'it is not valid JSON of the expected form. Repair it' };

  const present = new Map(Object.entries(asTable(asTable(values)[key])));
  const owned: Record<string, string> = {};
  const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  ';
  let text = original;
  for (const name of new Set([...Object.keys(written), ...Object.keys(wanted)])) {
    const next = Object.hasOwn(wanted, name) ? wanted[name] : undefined;
    const now = present.has(name) ? hashOf(present.get(name)) : undefined;
    const then = Object.hasOwn(written, name) ? written[name] : undefined;
    const same = now === (next === undefined ? undefined : hashOf(next));
    if (!same && now !== undefined && now !== then)
      return {
        refusal: `its server "${name}" ${then ? 'has been edited since Bindery wrote it' : 'is not from Bindery'}. Rename or remove it`,
      };
    // An equal entry of the user's stays theirs.
    if (next !== undefined && (!same || then)) owned[name] = hashOf(next);
    if (same) continue;
    const comments = commentsIn(text);
    text =
      next === undefined
        ? withoutProperty(text, [key, name])
        : applyEdits(
            text,
            modify(text, [key, name], next, {
              // In first place, no line of the user's needs a comma, so none is laid out anew or shown in the diff.
              getInsertionIndex: () => 0,
              formattingOptions: {
                insertSpaces: indent[0] === ' ',
                tabSize: indent.length,
                insertFinalNewline: !original,
              },
            }),
          );
    if (commentsIn(text) < comments)
      return { refusal: `its server "${name}" holds a comment that would be lost. Move it` };
    const result = new Map(Object.entries(asTable(asTable(parse(text))[key])));
    if (JSON.stringify(result.get(name)) !== JSON.stringify(next))
      return { refusal: `it has "${key}" or "${name}" twice. Keep one` };
  }
  return { text: text === original ? current : bom + text, owned };
}
