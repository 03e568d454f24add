import type { McpServer } from '@bindery/schema';
import type { ConfigFile } from '../files/config';
import { asString, asStrings, asStringTable, asTable, asText, type Table } from '../files/values';
import { reason } from '../native/collector';
import type { ConfiguredServer, ConfiguredServers } from './server';

const COMMON_FIELDS = ['type', 'enabled', 'disabled', 'command', 'args', 'env', 'cwd', 'url', 'headers'];

/** The fields of a native entry that `understood` does not name, and that a translation therefore loses. */
export const otherFields = (entry: unknown, ...understood: string[]): string[] =>
  Object.keys(asTable(entry)).filter((name) => !COMMON_FIELDS.includes(name) && !understood.includes(name));

export function asSeconds(value: unknown, unitsPerSecond = 1): number | undefined {
  const seconds = Number(asText(value)) / unitsPerSecond;
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined;
}

export const inMilliseconds = (seconds: number | undefined): number | undefined => seconds && Math.ceil(seconds * 1000);

export const asNames = (value: unknown): string[] | undefined => (Array.isArray(value) ? asStrings(value) : undefined);

/** A harness that tries both transports needs no type, and then only the address tells. */
export const guessTransport = (url: string) => (/\/sse\/?(\?|$)/.test(url) ? 'sse' : 'http');

export type ServerEntry = Pick<ConfiguredServer, 'definition' | 'otherFields' | 'home' | 'obstacle'>;

/** The form that most harnesses share. `more` is what this one's own fields, named in `understood`, add to it. */
export function commonEntry(entry: unknown, more: McpServer = {}, ...understood: string[]): ServerEntry {
  const { type, command, args, env, cwd, url, httpUrl, headers } = asTable(entry);
  const address = asString(httpUrl ?? url);
  const declared = type === 'sse' ? 'sse' : 'http';
  const start: McpServer = address
    ? {
        url: address,
        headers: asStringTable(headers),
        transport: (type ?? httpUrl) ? declared : guessTransport(address),
      }
    : { command: asString(command), args: asStrings(args), env: asStringTable(env), cwd: asString(cwd) };
  return { definition: { ...start, ...more }, otherFields: otherFields(entry, 'httpUrl', ...understood) };
}

/** `found` with its names reserved, and with what is wrong with the files that it comes from. */
export const configuredIn = (files: readonly ConfigFile[], found: readonly ConfiguredServer[]): ConfiguredServers => ({
  servers: found,
  reservedNames: found.map(({ name }) => name),
  diagnostics: files.flatMap(({ diagnostics }) => diagnostics),
});

export type Verdict = Pick<ConfiguredServer, 'status' | 'reason'>;

export const CONFIGURED: Verdict = { status: 'loaded', reason: reason('configured', 'configured') };

/** Undefined unless a switch is given. */
export const disabledBy = (how: string | false | undefined): Verdict | undefined =>
  how ? { status: 'ignored', reason: reason('disabled', how) } : undefined;

interface Reader {
  readonly read: (entry: Table) => ServerEntry;
  /** Undefined for a server that the harness would start. */
  readonly skip: (name: string, entry: Table, file: ConfigFile) => Verdict | undefined;
}

/** The servers under `key` in `files`, strongest first. */
export function serversIn(files: readonly ConfigFile[], key: string, { read, skip }: Reader): ConfiguredServers {
  const servers: ConfiguredServer[] = [];
  const verdictOn = (name: string): Verdict =>
    servers.some((server) => server.name === name && server.status === 'loaded')
      ? { status: 'shadowed', reason: reason('shadowed', 'shadowed by another of that name') }
      : CONFIGURED;
  for (const file of files)
    for (const [name, value] of Object.entries(asTable(file.values[key]))) {
      const entry = asTable(value);
      servers.push({ name, path: file.path, ...read(entry), ...(skip(name, entry, file) ?? verdictOn(name)) });
    }
  return configuredIn(files, servers);
}
