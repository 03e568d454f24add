import type { Host, ReadFailure } from '../host';

export const MAX_TEXT_BYTES = 4 * 1024 * 1024;

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Text as editors and PowerShell save it: any BOM, UTF-8 or UTF-16, any line ending. Other encodings are not guessed. */
export function decodeText(bytes: Uint8Array): string | (ReadFailure & { line: number }) {
  const encoding = encodingOf(bytes);
  let text: string;
  let valid = true;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(encoding).decode(bytes);
    valid = false;
  }
  text = text.replace(/\r\n?/g, '\n');
  const bad = text.indexOf(valid ? '\0' : '\uFFFD');
  if (bad < 0) return text;
  const line = lineAt(text, bad);
  return { problem: 'unreadable', detail: `is not UTF-8 or UTF-16 text (line ${line})`, line };
}

export function readText(host: Host, path: string, maxBytes = MAX_TEXT_BYTES): string | ReadFailure {
  const bytes = host.read(path, maxBytes);
  return bytes instanceof Uint8Array ? decodeText(bytes) : bytes;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** As `lineAt`, for many offsets in one text, which it reads only once. */
export function lineFinder(text: string): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

export const lineBreaksIn = (text: string): number => lineAt(text, Infinity) - 1;

/** Replaces each HTML comment. The search stops at the last end, or every unclosed start would read all the rest. */
export function replaceComments(text: string, replacement: (comment: string) => string = () => ''): string {
  const end = text.lastIndexOf('-->') + '-->'.length;
  return text.slice(0, end).replace(/<!--[^]*?-->/g, replacement) + text.slice(end);
}

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

export const oneLine = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** By code unit, so that the order is the same in every locale. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
