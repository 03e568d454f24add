import { parse, type ParseError } from 'jsonc-parser';
import { type ConfigFile, readConfig } from '../../files/config';
import { lineAt } from '../../files/text';
import { unreadable } from '../../files/unreadable';
import type { Host } from '../../host';
import { readUtf8Json, SAVE_AS_UTF8 } from '../utf8-json';

function faultIn(text: string): { what: string; fix: string; line?: number } | undefined {
  if (!text.trim()) return { what: 'is empty', fix: 'Write {} in it, or delete it.' };
  if (/^[\uFEFF\uFFFD]/.test(text)) return { what: 'starts with a byte order mark', fix: SAVE_AS_UTF8 };
  const errors: ParseError[] = [];
  parse(text, errors);
  const line = errors[0] && lineAt(text, errors[0].offset);
  return line ? { what: `has a comma before the bracket on line ${line}`, fix: 'Remove the comma.', line } : undefined;
}

/** A file that stops Gemini is reported, and its values still count, since they will once it is mended. */
export function readSettingsFile(host: Host, path: string): ConfigFile {
  const { text, ...asUtf8 } = readUtf8Json(host, path, 'jsonc');
  const file = asUtf8.state === 'broken' ? readConfig(host, path, 'jsonc') : asUtf8;
  const fault = ['read', 'empty'].includes(file.state) ? faultIn(text) : undefined;
  if (!fault) return file;
  const { what, fix, line } = fault;
  const failure = { problem: 'unreadable', detail: `${what}, so Gemini CLI does not start` } as const;
  return { ...file, diagnostics: [{ ...unreadable(host, path, failure, { line }), fix }] };
}
