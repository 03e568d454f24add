// Git's index, versions 2 to 4, as gitformat-index(5) describes it. The libraries for it are asynchronous.
import { join } from 'node:path';
import type { Host } from '../host';
import { gitFoldersOf } from './git';
import { readText } from './text';

const MAX_INDEX_BYTES = 512 * 1024 * 1024;
const HEADER_BYTES = 12;
/** Times, inode, mode, owner and size, which come before an entry's object id. */
const STAT_BYTES = 40;
const EXTENDED_FLAG = 0x4000;

interface Index {
  readonly names: readonly string[];
  /** A split index names the file that holds most of its entries, and which of those are deleted. */
  readonly link?: Buffer;
}

/** Throws a RangeError if the bytes are cut short. */
function parseIndex(bytes: Buffer, idBytes: number): Index {
  const version = bytes.readUInt32BE(4);
  if (bytes.toString('latin1', 0, 4) !== 'DIRC' || version < 2 || version > 4) return { names: [] };
  const names: string[] = [];
  let at = HEADER_BYTES;
  let name = '';
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const start = at;
    at += STAT_BYTES + idBytes;
    at += bytes.readUInt16BE(at) & EXTENDED_FLAG ? 4 : 2;
    // Version 4 says how many bytes to drop from the name before, and gives only what follows.
    let dropped = version === 4 ? -1 : name.length;
    for (let more = version === 4; more; more = bytes.readUInt8(at++) >= 0x80)
      dropped = (dropped + 1) * 0x80 + (bytes.readUInt8(at) & 0x7f);
    const end = bytes.indexOf(0, at);
    if (end < 0) throw new RangeError('A name has no end.');
    name = name.slice(0, name.length - dropped) + bytes.toString('latin1', at, end);
    names.push(name);
    at = version === 4 ? end + 1 : start + ((end - start + 8) & ~7);
  }
  for (; at + 8 <= bytes.length - idBytes; at += 8 + bytes.readUInt32BE(at + 4))
    if (bytes.toString('latin1', at, at + 4) === 'link') return { names, link: bytes.subarray(at + 8) };
  return { names };
}

/** The set bits below `size` of an EWAH bitmap: markers, each for a run of equal words and some literal ones. */
function setBits(bitmap: Buffer, size: number): Set<number> {
  const bits = new Set<number>();
  const end = 8 + 8 * bitmap.readUInt32BE(4);
  let position = 0;
  for (let at = 8; at < end && position < size;) {
    const marker = bitmap.readBigUInt64BE(at);
    const runEnd = Math.min(position + 64 * Number((marker >> 1n) & 0xffffffffn), size);
    for (; position < runEnd; position++) if (marker & 1n) bits.add(position);
    at += 8;
    for (let literals = marker >> 33n; literals > 0; literals--, at += 8)
      for (let bit = 0n; bit < 64; bit++, position++) if ((bitmap.readBigUInt64BE(at) >> bit) & 1n) bits.add(position);
  }
  return bits;
}

function namesIn(host: Host, gitDir: string, idBytes: number): readonly string[] {
  const read = (name: string): Index => {
    const bytes = host.read(join(gitDir, name), MAX_INDEX_BYTES);
    return bytes instanceof Uint8Array ? parseIndex(Buffer.from(bytes), idBytes) : { names: [] };
  };
  const { names, link } = read('index');
  const shared = link ? read(`sharedindex.${link.toString('hex', 0, idBytes)}`).names : [];
  if (!link || !shared.length) return names;
  const deleted = setBits(link.subarray(idBytes), shared.length);
  return [...shared.filter((_, position) => !deleted.has(position)), ...names];
}

const decodeName = (name: string) =>
  /[\x80-\xff]/.test(name) ? Buffer.from(name, 'latin1').toString().normalize() : name;

/** The paths that git tracks in a checkout, from its root and in Unicode's form NFC. None if the index cannot be read. */
export function trackedPaths(host: Host, root: string): Set<string> {
  const { own, common } = gitFoldersOf(host, root);
  const config = readText(host, join(common, 'config'));
  const idBytes = typeof config === 'string' && /^[ \t]*objectformat *= *sha256/im.test(config) ? 32 : 20;
  try {
    return new Set(namesIn(host, own, idBytes).filter(Boolean).map(decodeName));
  } catch (error) {
    if (error instanceof RangeError) return new Set();
    throw error;
  }
}
