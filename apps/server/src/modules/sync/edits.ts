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

// Each edit takes a file's text, or undefined if there is none, and gives the next text or why it will not.

export type Edit = { readonly text: string | undefined } | { readonly refusal: string };

export const MARKER = '<!-- bindery:begin';
const BLOCK = /<!-- bindery:begin (\w+)[^\n]*-->\r?\n([^]*?)<!-- bindery:end -->(?:\r?\n|$)/g;
const EDITED = {
  refusal: 'its text from Bindery has been edited since. Move your edit elsewhere, and delete that part',
};

// git may change line endings on checkout, and that is no edit.
const seal = (text: string) => hashOf(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'), 12);

/** The marker carries a hash of what Bindery wrote, so an edit shows on any machine, with no state. */
function sealed(body: string, head = ''): string {
  const text = body.replace(/<!-- bindery:(?=begin|end)/g, '<!--  bindery:');
  return `${MARKER} ${seal(head + text)} (written by bindery sync; edit the catalog instead) -->\n${text}<!-- bindery:end -->\n`;
}

/** A file that is wholly Bindery's. Without `wanted` it is removed. */
export function editOwnFile(current: string | undefined, wanted: { head: string; body: string } | undefined): Edit {
  const text = wanted && wanted.head + sealed(wanted.body, wanted.head);
  if (current === undefined) return { text };
  const [block] = [...current.matchAll(BLOCK)];
  if (!block) return { refusal: 'Bindery did not write it. Rename it' };
  const intact =
    block[1] === seal(current.slice(0, block.index) + block[2]) && !current.slice(block.index + block[0].length).trim();
  return intact ? { text: text !== undefined && seal(text) === seal(current) ? current : text } : EDITED;
}

/** One marked block in a file that is the user's. */
export function editBlock(found: string | undefined, body: string): Edit {
  const current = found ?? '';
  const blocks = [...current.matchAll(BLOCK)];
  const [block] = blocks;
  if (blocks.length > 1 || current.split(MARKER).length - 1 !== blocks.length)
    return { refusal: 'its Bindery markers are damaged. Delete them and the text between' };
  if (block && block[1] !== seal(block[2] ?? '')) return EDITED;
  const ending = current.includes('\r\n') ? '\r\n' : '\n';
  const next = body ? sealed(body.replace(/\r+\n/g, '\n')).replaceAll('\n', ending) : '';
  if (block) return { text: current.slice(0, block.index) + next + current.slice(block.index + block[0].length) };
  return {
    text: next ? `${current}${current && !current.endsWith('\n') ? ending : ''}${current && ending}${next}` : found,
  };
}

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
  let text = original;
  for (const name of new Set([...Object.keys(written), ...Object.keys(wanted)])) {
    const next = Object.hasOwn(wanted, name) ? wanted[name] : undefined;
    const [now, then] = [
      present.has(name) ? hashOf(present.get(name)) : undefined,
      Object.hasOwn(written, name) ? written[name] : undefined,
    ];
    const same = now === (next === undefined ? undefined : hashOf(next));
    if (!same && now !== undefined && now !== then)
      return {
        refusal: `its server "${name}" ${then ? 'has been edited since Bindery wrote it' : 'is not from Bindery'}. Rename or remove it`,
      };
    // An equal entry of the user's stays theirs.
    if (next !== undefined && (!same || then)) owned[name] = hashOf(next);
    const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  ';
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
