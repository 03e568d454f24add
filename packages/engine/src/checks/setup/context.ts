import type { Item } from '@bindery/schema';
import { withTilde } from '../../files/paths';
import { lineAt, readText } from '../../files/text';
import type { Harness } from '../../harnesses/harness';
import type { Host } from '../../host';
import type { RawNativeFile } from '../../native/collector';

/** What the checks of a harness's own files work from. */
export interface SetupContext {
  readonly host: Host;
  readonly harness: Harness;
  readonly cwd: string;
  /** The root of the checkout, or outside git the working folder. */
  readonly root: string;
  readonly found: readonly RawNativeFile[];
  readonly items: readonly Item[];
}

export const placeOf = (host: Host, path: string, line: number): string => `${withTilde(path, host.home)}:${line}`;

/** A file that cannot be read is reported where it is listed, and has no text here. */
export function textOf(host: Host, path: string): string {
  const text = readText(host, path);
  return typeof text === 'string' ? text : '';
}

const escapeRegExp = (text: string) => text.replace(/[^\w\s]/g, '\\$&');

/** The line of a nested key, given the keys that lead to it. It is the nearest one found, since no parser is asked. */
export function lineOfKeys(text: string, ...keys: string[]): number {
  const offset = keys.reduce((from, key) => {
    const at = text.slice(from).search(new RegExp(`(?<![\\w-])${escapeRegExp(key)}(?![\\w-])`));
    return from + Math.max(at, 0);
  }, 0);
  return lineAt(text, offset);
}
