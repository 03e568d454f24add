import type { Diagnostic, NativeFile, Reason, Settings } from '@bindery/schema';
import { join } from 'node:path';
import type { ConfigFile } from '../files/config';
import { withTilde } from '../files/paths';
import { lineAt, MAX_TEXT_BYTES, readText } from '../files/text';
import { unreadable } from '../files/unreadable';
import { hashOf } from '../files/values';
import type { OffNames } from '../harnesses/off-switches';
import { isSessionHook, SESSION_HOOK_SCRIPT } from '../harnesses/session-hook';
import type { Host } from '../host';
import type { ConfiguredServer } from '../mcp/server';

/** The reason's code for Bindery's own hook. */
export const OWN_HOOK = 'own-hook';

/** Something that a harness finds by itself, before any secret in it is hidden. */
export interface RawNativeFile extends Pick<
  NativeFile,
  'path' | 'kind' | 'status' | 'reason' | 'name' | 'importedBy' | 'cut' | 'summary' | 'plugin' | 'line'
> {
  /** The part that is sent at the start. */
  readonly sent?: string;
  /** The whole file, by which lines are counted. */
  readonly source?: string;
  /** Why its size cannot be known, for something that adds to the first request and has no `sent`. */
  readonly uncounted?: string;
  /** For a hook that adds to the first request: how a full probe runs it. It must not be shown. */
  readonly hook?: HookCommand;
  /** For a server or a hook: changes when its definition does. */
  readonly fingerprint?: string;
  /** For one of `NativeContext.addedSkills`: its key. It is then an item of the View, and no native file. */
  readonly item?: string;
  /** For what the Profile switches off: itself, as it would be otherwise. It must not be shown. */
  readonly was?: RawNativeFile;
}

/** A skill that Bindery puts into the harness's own list of skills. */
export interface AddedSkill {
  readonly key: string;
  readonly nativeName: string;
  /** Its folder. */
  readonly path: string;
}

export interface HookCommand {
  /** A shell command, or with `args` a program. */
  readonly command: string;
  readonly args?: readonly string[];
  /** Where it runs, if not in the working folder. */
  readonly cwd?: string;
  /** The limit in its own definition, after which the harness gives up on it. */
  readonly timeoutSeconds?: number;
  /** The variables that the harness adds for it. */
  readonly env: Readonly<Record<string, string>>;
  /** What the harness writes to its standard input, as JSON. */
  readonly input: Readonly<Record<string, unknown>>;
  /** The text that the model gets, given what it printed. */
  contextOf(stdout: string): string;
}

/** A server as a session has it. One that starts only later is lazy. */
export type SessionServer = Omit<ConfiguredServer, 'status'> & Pick<RawNativeFile, 'status'>;

export interface SessionServers {
  readonly servers: readonly SessionServer[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface NativeContext {
  readonly host: Host;
  readonly cwd: string;
  /** The Profile's settings for this harness, which may change what it loads. */
  readonly settings: Settings;
  /** The Profile's model, which outranks the one in the harness's own settings. */
  readonly model?: string;
  /** A harness whose list of skills has a budget lists these too, each with `item` set, since they share it. */
  readonly addedSkills?: readonly AddedSkill[];
  /** What the launch switches off. */
  readonly off?: OffNames;
}

export const reason = (code: string, message: string): Reason => ({ code, message });

export const EMPTY = { status: 'ignored', reason: reason('empty', 'empty') } as const;

export const NOTHING_TO_RUN = { status: 'ignored', reason: reason('no-command', 'it names nothing to run') } as const;

export const loadedAs = (scope: string) =>
  ({ status: 'loaded', reason: reason(scope, `${scope} instructions`) }) as const;

/** What a harness finds in one folder, in the order sent. */
export class NativeFileCollector {
  readonly files: RawNativeFile[] = [];
  readonly diagnostics: Diagnostic[] = [];

  constructor(readonly host: Host) {}

  show(path: string): string {
    return withTilde(path, this.host.home);
  }

  /** Undefined if there is no such file. One that cannot be read is listed and reported. */
  bytes(path: string, kind: RawNativeFile['kind'] = 'instructions'): Uint8Array | undefined {
    const bytes = this.host.read(path, MAX_TEXT_BYTES);
    if (bytes instanceof Uint8Array) return bytes;
    if (bytes.problem === 'missing' || this.files.some((file) => file.path === path)) return undefined;
    this.files.push({ path, kind, status: 'ignored', reason: reason('unreadable', bytes.detail) });
    this.diagnostics.push(unreadable(this.host, path, bytes));
    return undefined;
  }

  /** Decoded as harnesses do it: as UTF-8, whatever it really is, and with any BOM still there. */
  text(path: string, kind?: RawNativeFile['kind']): string | undefined {
    const bytes = this.bytes(path, kind);
    return bytes && decodeLossily(bytes);
  }

  add(found: Omit<RawNativeFile, 'kind'> & Partial<RawNativeFile>): void {
    this.files.push({ kind: 'instructions', ...found });
  }

  skip(path: string, status: RawNativeFile['status'], why: Reason): void {
    if (this.host.stat(path)?.kind === 'file') this.add({ path, status, reason: why });
  }

  shadowedBy(winner: string) {
    return { status: 'shadowed', reason: reason('shadowed', `shadowed by ${this.show(winner)}`) } as const;
  }

  shadow(path: string, by: string): void {
    this.skip(path, 'shadowed', this.shadowedBy(by).reason);
  }

  /** Of several groups of files, the first with any that exists is loaded, and hides the rest. */
  loadFirstGroup(groups: readonly (readonly string[])[], load: (path: string) => void): void {
    const { host } = this;
    const [winners = [], ...losers] = groups
      .map((paths) => paths.filter((path) => host.stat(path)))
      .filter((paths) => paths.length);
    for (const path of winners) load(path);
    const loaded = winners.map((path) => host.realpath(path));
    for (const path of losers.flat()) if (!loaded.includes(host.realpath(path))) this.shadow(path, winners[0] ?? '');
  }

  /** Shadows the files of these names in `folder`. */
  shadowAll(folder: string, names: readonly string[], by: string): void {
    for (const name of names) this.shadow(join(folder, name), by);
  }

  configs(files: readonly ConfigFile[]): void {
    for (const { path, state, diagnostics } of files) {
      this.diagnostics.push(...diagnostics);
      if (state === 'missing' || this.files.some((file) => file.path === path && file.kind === 'config')) continue;
      const why = {
        read: reason('settings', 'settings, which are not sent'),
        empty: EMPTY.reason,
        broken: reason('unreadable', 'cannot be read'),
      }[state];
      this.add({ path, kind: 'config', status: state === 'read' ? 'loaded' : 'ignored', reason: why });
    }
  }

  /**
   * With `start`, a hook runs before the first request and may add to it. Any other runs later, if at all.
   * `start` is how a probe runs it, or else why a probe cannot.
   */
  hook(
    hook: Pick<RawNativeFile, 'path' | 'plugin'> & { event: string; command: string },
    start?: Omit<HookCommand, 'command'> | string,
  ): void {
    const { event: name, command, ...from } = hook;
    const common = {
      ...from,
      name,
      kind: 'hook',
      fingerprint: hashOf(command),
      line: this.lineOfCommand(from.path, command),
      summary: command
        .trim()
        .split(/\s+/)
        .find((word) => !word.includes('=')),
    } as const;
    if (isSessionHook(command))
      return this.add({
        ...common,
        summary: SESSION_HOOK_SCRIPT,
        status: 'ignored',
        reason: reason(OWN_HOOK, "Bindery's own, which adds nothing but the View's text, and that only once"),
      });
    this.add(
      start
        ? {
            ...common,
            status: 'loaded',
            reason: reason('start', 'runs before the first request'),
            ...(typeof start === 'string'
              ? { uncounted: start }
              : { uncounted: 'only running it shows what it adds', hook: { command, ...start } }),
          }
        : { ...common, status: 'lazy', reason: reason('event', 'runs on its event, later in a session') },
    );
  }

  /** JSON and TOML quote a command alike. One that a harness has filled in is not found. */
  private lineOfCommand(path: string, command: string): number | undefined {
    const text = readText(this.host, path);
    const at = typeof text === 'string' && command ? text.indexOf(JSON.stringify(command)) : -1;
    return typeof text === 'string' && at >= 0 ? lineAt(text, at) : undefined;
  }

  /** Arguments, variables' values, headers' values and all of a URL but its origin stay hidden. */
  servers({ servers, diagnostics }: SessionServers): void {
    this.diagnostics.push(...diagnostics);
    for (const server of servers) {
      const { definition, name, path, plugin } = server;
      const { command, args = [], url, env, headers } = definition;
      // Only a plugin's entry is sure to be whole. One in the settings may switch on a server that is defined elsewhere.
      const cannotStart = plugin && server.status === 'loaded' && !command && !url;
      const { status, reason: why } = cannotStart ? NOTHING_TO_RUN : server;
      const origin = /^(\w+:\/\/)(?:[^/@]*@)?([^/?#]*)/
        .exec(url ?? '')
        ?.slice(1)
        .join('');
      const hidden = [
        ...args.map(() => '[hidden]'),
        ...Object.keys({ ...env, ...headers }).map((key) => `${key}=[hidden]`),
      ];
      this.add({
        name,
        path,
        status,
        reason: why,
        kind: 'mcp',
        plugin,
        summary: [origin ?? command?.split(' ')[0], ...hidden].join(' '),
        fingerprint: hashOf(definition),
        ...(status === 'loaded' && { uncounted: 'its tools and instructions come from the running server' }),
      });
    }
  }
}

export const decodeLossily = (bytes: Uint8Array): string => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
