import { hashOf, withoutBom } from '@bindery/engine';

// Each function takes a file's text, or undefined if there is no file, and returns the new text or a reason to refuse.

export type NewFileTextOrRefusal = { readonly text: string | undefined } | { readonly refusal: string };

export const SYNCED_BLOCK_BEGIN_MARKER = '<!-- bindery:begin';
const BLOCK = /<!-- bindery:begin (\w+)[^\n]*-->\r?\n([^]*?)<!-- bindery:end -->(?:\r?\n|$)/g;
const EDITED = {
  refusal: 'its text from Bindery has been edited since. Move your edit elsewhere, and delete that part',
};

// git may change line endings on checkout, and that is no edit.
const checksumOf = (text: string) => hashOf(withoutBom(text).replaceAll('\r\n', '\n'), 12);

/** The marker carries a hash of what Bindery wrote, so an edit shows on any machine, with no state. */
function withMarkers(body: string, head = ''): string {
  const text = body.replace(/<!-- bindery:(?=begin|end)/g, '<!--  bindery:');
  return `${SYNCED_BLOCK_BEGIN_MARKER} ${checksumOf(head + text)} (written by bindery sync; edit the catalog instead) -->\n${text}<!-- bindery:end -->\n`;
}

/** A file that is wholly Bindery's. Without `wanted` it is removed. */
export function editGeneratedFile(
  current: string | undefined,
  wanted: { head: string; body: string } | undefined,
): NewFileTextOrRefusal {
  const text = wanted && wanted.head + withMarkers(wanted.body, wanted.head);
  if (current === undefined) return { text };
  const [block] = [...current.matchAll(BLOCK)];
  if (!block) return { refusal: 'Bindery did not write it. Rename it' };
  const intact =
    block[1] === checksumOf(current.slice(0, block.index) + block[2]) &&
    !current.slice(block.index + block[0].length).trim();
  return intact ? { text: text !== undefined && checksumOf(text) === checksumOf(current) ? current : text } : EDITED;
}

/** Takes the change from `before` to `after` out of a shared file whose other text has changed since. */
export function revertMarkedBlockEdit(current: string, before: string, after: string): { text: string } | undefined {
  const [now, old = '', written] = [current, before, after].map((text) => text.match(BLOCK)?.join(''));
  if (now === undefined || now !== written) return undefined;
  // A first block came with a blank line above it.
  const added = !old && after.startsWith(before) ? after.slice(before.length) : now;
  const endsLine = /^\r?\n\r?\n/.test(added) && !current.endsWith(added);
  return { text: current.replace(current.includes(added) && !endsLine ? added : now, () => old) };
}

/** One marked block in a file that is the user's. */
export function editMarkedBlock(found: string | undefined, body: string): NewFileTextOrRefusal {
  const current = found ?? '';
  const blocks = [...current.matchAll(BLOCK)];
  const [block] = blocks;
  if (blocks.length > 1 || current.split(SYNCED_BLOCK_BEGIN_MARKER).length - 1 !== blocks.length)
    return { refusal: 'its Bindery markers are damaged. Delete them and the text between' };
  if (block && block[1] !== checksumOf(block[2] ?? '')) return EDITED;
  const ending = current.includes('\r\n') ? '\r\n' : '\n';
  const next = body ? withMarkers(body.replace(/\r+\n/g, '\n')).replaceAll('\n', ending) : '';
  if (block) return { text: current.slice(0, block.index) + next + current.slice(block.index + block[0].length) };
  return {
    text: next ? `${current}${current && !current.endsWith('\n') ? ending : ''}${current && ending}${next}` : found,
  };
}
