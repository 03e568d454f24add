import { type ConfigFile, readConfig } from '../files/config';
import { unreadable } from '../files/unreadable';
import type { Host } from '../host';
import { decodeLossily } from '../native/collector';

/** A JSON file as a harness reads it that takes it for UTF-8, whatever it really is. */
export function readUtf8Json(host: Host, path: string, format: 'json' | 'jsonc'): ConfigFile & { text: string } {
  let text = '';
  const read: Host['read'] = (...args) => {
    const bytes = host.read(...args);
    if (!(bytes instanceof Uint8Array)) return bytes;
    text = decodeLossily(bytes);
    return new TextEncoder().encode(text);
  };
  const file = readConfig({ ...host, read }, path, format);
  return { ...file, text };
}

/** For the files that a harness skips if they start with a byte order mark. */
export function readStrictJson(host: Host, path: string): ConfigFile {
  const { text, ...file } = readUtf8Json(host, path, 'json');
  if (!text.startsWith('\uFEFF')) return file;
  return skippedFile(host, path, 'starts with a byte order mark, so the harness skips it', SAVE_AS_UTF8);
}

/** A file that is valid JSON, and of which the harness takes nothing. `detail` completes "PATH …". */
export function skippedFile(host: Host, path: string, detail: string, fix: string): ConfigFile {
  const diagnostic = { ...unreadable(host, path, { problem: 'unreadable', detail }), fix };
  return { path, state: 'broken', values: {}, diagnostics: [diagnostic] };
}

export const SAVE_AS_UTF8 = 'Save it as UTF-8 without a byte order mark.';
