import { basename, join } from 'node:path';
import { parse as parsePlist } from 'plist';
import type { ConfigFile } from '../../files/config';
import { decodeText, MAX_TEXT_BYTES } from '../../files/text';
import { unreadable } from '../../files/unreadable';
import { isTable, type Table } from '../../files/values';
import type { Host, ReadFailure } from '../../host';

const FOLDER = '/Library/Managed Preferences';
const FILE = 'com.anthropic.claudecode.plist';

function settingsIn(bytes: Uint8Array): Table | undefined {
  try {
    // The library takes a binary list as bytes, and an XML one as text.
    const text = decodeText(bytes);
    const values = parsePlist(typeof text === 'string' ? text : bytes);
    return isTable(values) ? values : undefined;
  } catch {
    return undefined;
  }
}

function readPreferences(host: Host, path: string): ConfigFile {
  const nothing = { path, values: {}, diagnostics: [] };
  const broken = (failure: ReadFailure): ConfigFile => ({
    ...nothing,
    state: 'broken',
    diagnostics: [unreadable(host, path, failure)],
  });
  const bytes = host.read(path, MAX_TEXT_BYTES);
  if ('problem' in bytes) return bytes.problem === 'missing' ? { ...nothing, state: 'missing' } : broken(bytes);
  if (!bytes.length) return { ...nothing, state: 'empty' };
  const values = settingsIn(bytes);
  return values
    ? { ...nothing, state: 'read', values }
    : broken({ problem: 'unreadable', detail: 'is not a property list of settings' });
}

/** The settings that device management gives Claude Code on macOS. The user's come first, and outrank the device's. */
export function managedPreferences(host: Host): ConfigFile[] {
  if (host.platform !== 'darwin') return [];
  const user = host.env.USER || basename(host.home);
  return [join(FOLDER, user, FILE), join(FOLDER, FILE)].map((path) => readPreferences(host, path));
}
