import { type Item, sourceName } from '@bindery/schema';
import { resolve } from 'node:path';
import { layeredEnv } from '../files/layered-env';
import { MAX_TEXT_BYTES } from '../files/text';
import { hashOf } from '../files/values';
import type { Payload } from '../harnesses/harness';
import { harnessById } from '../harnesses/registry';
import type { Host } from '../host';
import { decodeLossily, type RawNativeFile, type HookCommand } from '../native/collector';

/** A hook or server that adds to the first request, so that only running it gives its size. */
export interface Running {
  readonly of: RawNativeFile | Item;
  readonly source: string;
  /** Tells it from any other, in this folder and harness. */
  readonly id: string;
  /** Later hooks, whose output would take the place of this one's. */
  readonly replacedBy?: readonly RawNativeFile[];
  /** Changes when its definition does, or a script that it names, or a hook that may replace it. */
  fingerprint(): string;
}

/** What a full probe found. */
export interface Size {
  readonly fingerprint: string;
  readonly tokens: number;
  readonly measuredAt: string;
}

/** A shell word, whose quoted parts may hold spaces. */
const WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s;|&<>()"'])+/g;

/** A file that a hook writes to, such as its log, changes in every session. */
const OUTPUT_FILE = new RegExp(`(>|\\btee(\\s+-a)?\\s)\\s*${WORD.source}`, 'g');

function scriptsOf(host: Host, cwd: string, { command, args = [], env }: HookCommand): string[] {
  const values = layeredEnv(host.env, { HOME: host.home, ...env });
  const words = [...(command.replace(OUTPUT_FILE, '').match(WORD) ?? []), command, ...args].map((word) =>
    word
      .replace(/["']|\\(?= )/g, '')
      .replace(/^~/, '$HOME')
      .replace(/\$\{?(\w+)\}?/g, (_, name: string) => values[name] ?? ''),
  );
  let folder = cwd;
  return words.flatMap((word, index) => {
    if (words[index - 1] === 'cd') folder = resolve(folder, word);
    const bytes = host.read(resolve(folder, word), MAX_TEXT_BYTES);
    return bytes instanceof Uint8Array ? decodeLossily(bytes) : [];
  });
}

export function runningIn(
  host: Host,
  { harness, cwd }: { harness: string; cwd: string },
  { found, items, payload }: { found: readonly RawNativeFile[]; items: readonly Item[]; payload: Payload },
): Running[] {
  const events = harnessById(harness)?.probe.lastHookWins ?? [];
  const rivals = found.filter(({ hook, name = '' }) => hook && events.includes(name));
  const scripts = (hook?: HookCommand) => (hook ? scriptsOf(host, hook.cwd ?? cwd, hook) : []);
  const native = found.flatMap((file): Running | [] => {
    const { hook, fingerprint = '', kind, status } = file;
    if (status !== 'loaded' || !(hook || kind === 'mcp')) return [];
    const source = sourceName(file);
    const replacedBy = rivals.includes(file) ? rivals.slice(rivals.indexOf(file) + 1) : [];
    const ofLaterHooks = () => replacedBy.map((later) => [later.hook?.command, scripts(later.hook)]);
    return {
      of: file,
      replacedBy,
      source,
      id: hashOf([harness, cwd, source, hook?.command, hook?.args]),
      fingerprint: () =>
        hook ? hashOf([...scripts(hook), ...ofLaterHooks(), ...[hook.timeoutSeconds ?? []].flat()]) : fingerprint,
    };
  });
  const added = payload.servers.flatMap(({ key, definition }): Running | [] => {
    const item = items.find((one) => one.key === key && one.nativeName);
    const fingerprint = () => hashOf({ ...definition, home: undefined });
    return item ? { of: item, source: key, id: hashOf([harness, cwd, key]), fingerprint } : [];
  });
  return [...native, ...added];
}

/** The sizes that still hold, by what they belong to. */
export const currentSizes = (
  running: readonly Running[],
  known: ReadonlyMap<string, Size>,
): Map<RawNativeFile | Item, Size> =>
  new Map(
    running.flatMap((one) => {
      const size = known.get(one.id);
      return size && size.fingerprint === one.fingerprint() ? [[one.of, size]] : [];
    }),
  );
