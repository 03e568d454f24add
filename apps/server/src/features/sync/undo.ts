import { dig, expandPath, followLinks, mapValues } from '@bindery/engine';
import { basename } from 'node:path';
import type { App } from '../../core';
import {
  editMcpServersInJson,
  hashOfServerEntry,
  parseMcpServersFromJson,
  withoutHostAddedFields,
} from './edit-servers';
import { revertMarkedBlockEdit } from './edits';
import { SYNC_HOSTS, type SyncHost } from './hosts';
import { MAX_SYNCED_FILE_BYTES } from './plan-file';
import { readSyncState } from './state';
import type { FileChange } from './transaction';

const textOf = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString();

/** The key of the servers' table, if this is a host's MCP file. */
function serversKeyOf(app: Pick<App, 'host' | 'stateDir'>, root: string, realPath: string): string | undefined {
  const { host } = app;
  const state = readSyncState(app, root);
  const isIt = (path: string) => followLinks(host, expandPath(path, host.home, root)) === realPath;
  const hosts: [string, SyncHost][] = Object.entries(SYNC_HOSTS);
  return hosts.find(([id, { mcp }]) => mcp && [mcp.path, ...Object.keys(state[id]?.movedServers ?? {})].some(isIt))?.[1]
    .mcp?.key;
}

/** Whether a file holds nothing but the empty table of servers. */
function isBare(text: string, key: string): boolean {
  const bare = key.split('.').reduceRight((inner, name) => `{${JSON.stringify(name)}:${inner}}`, '{}');
  return text.replace(/\s/g, '') === bare;
}

function undoServers(current: string, key: string, synced: string | undefined, original: string | undefined) {
  const [written, old] = [parseMcpServersFromJson(synced, key), parseMcpServersFromJson(original, key)];
  const changedIn = (servers: typeof old, others: typeof old) =>
    Object.fromEntries(
      Object.entries(servers).filter(
        ([name, entry]) => hashOfServerEntry(entry) !== hashOfServerEntry(dig(others, name) ?? null),
      ),
    );
  // An entry that is still there keeps today's switches, and one that sync removed comes back whole.
  const wanted = mapValues(changedIn(old, written), (entry, name) =>
    dig(written, name) ? withoutHostAddedFields(entry) : entry,
  );
  const edit = editMcpServersInJson(current, key, wanted, mapValues(changedIn(written, old), hashOfServerEntry));
  if ('refusal' in edit) return undefined;
  return { text: original === undefined && isBare(edit.text ?? '', key) ? undefined : edit.text };
}

/**
 * Adapts `undo` to the file as it is now. Hosts also write to the files that Bindery shares with them, so if one has
 * changed since the sync, only Bindery's part is taken back. If that part was edited too, `undo` is returned unchanged,
 * and the restore then fails.
 */
export function undoKeepingLaterEdits(app: Pick<App, 'host' | 'stateDir'>, root: string, undo: FileChange): FileChange {
  const bytes = app.host.read(undo.path, MAX_SYNCED_FILE_BYTES);
  if ('problem' in bytes) return undo;
  const [current = '', synced, original] = [bytes, undo.before, undo.after].map(textOf);
  const isText = Buffer.from(current).equals(bytes);
  if (!isText || current === synced || current === original || basename(undo.path).startsWith('bindery')) return undo;

  const key = serversKeyOf(app, root, undo.path);
  const undone = key
    ? undoServers(current, key, synced, original)
    : revertMarkedBlockEdit(current, original ?? '', synced ?? '');
  if (!undone) return undo;
  return { path: undo.path, before: bytes, after: undone.text === undefined ? undefined : Buffer.from(undone.text) };
}
