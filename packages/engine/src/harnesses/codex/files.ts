import { diagnostic } from '@bindery/schema';
import { parse as parseToml } from 'smol-toml';
import { type ConfigFile, readConfig } from '../../files/config';
import { parseYaml } from '../../files/front-matter';
import { withTilde } from '../../files/paths';
import { withoutBom } from '../../files/text';
import { asList, asTable, dig } from '../../files/values';
import type { Host } from '../../host';
import { decodeLossily } from '../../native/collector';

const PARSERS = {
  json: (text: string): unknown => JSON.parse(text),
  toml: (text: string): unknown => parseToml(withoutBom(text), { integersAsBigInt: 'asNeeded' }),
  // Codex's parser counts a BOM as indentation.
  yaml: (text: string): unknown => parseYaml(text.replace(/^\uFEFF/, ' ').replace(/\r\n?/g, '\n')),
};

const broken = (path: string, message: string, fix: string): ConfigFile => ({
  path,
  state: 'broken',
  values: {},
  diagnostics: [diagnostic('file-unreadable', { message, fix, location: { path } })],
});

export const savedWrongly = (host: Host, path: string): ConfigFile =>
  broken(
    path,
    `Codex cannot read ${withTilde(path, host.home)} as it is saved.`,
    'Save it as UTF-8 without a BOM, with LF or CRLF line ends.',
  );

/** Bindery reads a file however it is saved. Codex parses its bytes as they are, and keeps a CRLF within a text. */
export function readCodexFile(host: Host, path: string, format: keyof typeof PARSERS): ConfigFile {
  const file = readConfig(host, path, format);
  const bytes = file.state === 'read' ? host.read(path, Infinity) : undefined;
  const text = bytes instanceof Uint8Array ? decodeLossily(bytes) : '';
  if (!/[\uFEFF\r\0]/.test(text)) return file;
  try {
    const values = PARSERS[format](text);
    return values ? { ...file, values: asTable(values) } : savedWrongly(host, path);
  } catch {
    return savedWrongly(host, path);
  }
}

/** Codex does not start with settings that it cannot read, so what they hold is still explained and imported. */
export function readSettings(host: Host, path: string): ConfigFile {
  const file = readCodexFile(host, path, 'toml');
  return file.state === 'broken' ? { ...readConfig(host, path, 'toml'), diagnostics: file.diagnostics } : file;
}

/** One timeout of the wrong type makes Codex skip the whole file. */
export function readHooksFile(host: Host, path: string): ConfigFile {
  const file = readCodexFile(host, path, 'json');
  const timeouts = Object.values(asTable(file.values.hooks))
    .flatMap(asList)
    .flatMap((group) => asList(dig(group, 'hooks')))
    .map((handler) => dig(handler, 'timeout') ?? 0);
  return timeouts.every((seconds) => Number.isInteger(seconds) && Number(seconds) >= 0)
    ? file
    : broken(
        path,
        `Codex skips every hook in ${withTilde(path, host.home)}: a timeout is not a whole number.`,
        'Give it in seconds, without quotes, such as "timeout": 10.',
      );
}
