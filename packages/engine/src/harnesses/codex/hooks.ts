import { join } from 'node:path';
import { inMainCheckout } from '../../files/git';
import { asList, asPositive, asString, asTable, dig, mergeTables, type Table } from '../../files/values';
import { type NativeFileCollector, type RawNativeFile, type HookCommand, reason } from '../../native/collector';
import { type CodexConfig, type Layer, readRequirements, UNTRUSTED, usersValues } from './config';
import { readCodexFile, readHooksFile } from './files';
import { EVENTS, labelOf, startInputOf, trustHashOf } from './hook-events';
import { contextOf } from './hook-output';
import { modelOf } from './models';
import type { Plugin } from './plugin-files';
import type { Plugins } from './plugins';

interface Source extends Pick<RawNativeFile, 'path' | 'plugin'> {
  readonly key: string;
  readonly events: unknown;
  /** An administrator's hooks need no review. */
  readonly isManaged?: boolean;
  readonly env?: HookCommand['env'];
}

type Verdict = Pick<RawNativeFile, 'status' | 'reason'>;

const ignored = (code: string, why: string): Verdict => ({ status: 'ignored', reason: reason(code, why) });

function sourcesOfLayer(findings: NativeFileCollector, { scope, folder, path, values }: Layer): Source[] {
  const { host } = findings;
  // A worktree runs the hooks of its main checkout.
  const home = folder && scope === 'project' ? inMainCheckout(host, folder) : folder;
  const file = home === undefined ? [] : [readHooksFile(host, join(home, 'hooks.json'))];
  const inline = home && home !== folder ? readCodexFile(host, join(home, 'config.toml'), 'toml') : { path, values };
  findings.diagnostics.push(...file.flatMap(({ diagnostics }) => diagnostics));
  return [...file, inline].map((one) => ({
    path: one.path,
    key: scope === 'launch' ? '/<session-flags>/config.toml' : one.path,
    events: one.values.hooks,
    isManaged: scope === 'system' || scope === 'managed',
  }));
}

function sourcesOfPlugin(home: string, { id, name, root, hooks }: Plugin): Source[] {
  const data = join(home, 'plugins/data', id.replace('@', '-'));
  const env = { PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root, PLUGIN_DATA: data, CLAUDE_PLUGIN_DATA: data };
  return hooks.map((source) => ({ ...source, plugin: name, env }));
}

const handlersIn = (source: Source) =>
  EVENTS.flatMap((event) =>
    asList(dig(source.events, event)).flatMap((group, groupIndex) =>
      asList(dig(group, 'hooks')).map((handler, index) => ({
        source,
        event,
        key: `${source.key}:${labelOf(event)}:${groupIndex}:${index}`,
        matcher: asString(dig(group, 'matcher')),
        handler: asTable(handler),
      })),
    ),
  );

export function findHooks(config: CodexConfig, plugins: Plugins, findings: NativeFileCollector): void {
  const { cwd, values } = config;
  const required = readRequirements(findings.host);
  const untrusted = config.skipped.flatMap((layer) => sourcesOfLayer(findings, layer));
  const sources: Source[] = [
    { path: required.path, key: required.path, events: required.values.hooks, isManaged: true },
    ...config.layers.flatMap((layer) => sourcesOfLayer(findings, layer)),
    ...plugins.loaded.flatMap((plugin) => sourcesOfPlugin(config.home, plugin)),
    ...untrusted,
  ];
  const users = usersValues(config).reduce((all, one) => mergeTables(all, one, 'replace'));
  const refusalOf = (source: Source, key: string, hash: string): Verdict | undefined => {
    const state: Table = asTable(dig(users, 'hooks', 'state', key));
    if (untrusted.includes(source)) return UNTRUSTED;
    if ((dig(values, 'features', 'hooks') ?? dig(values, 'features', 'codex_hooks')) === false)
      return ignored('disabled', 'features.hooks = false');
    if (source.isManaged) return undefined;
    if (required.values.allow_managed_hooks_only === true) return ignored('disabled', 'allow_managed_hooks_only');
    if (state.enabled === false) return ignored('disabled', 'switched off in hooks.state');
    return state.trusted_hash === hash ? undefined : ignored('untrusted', 'it waits for your review in /hooks');
  };

  const handlers = sources.flatMap(handlersIn).sort((a, b) => EVENTS.indexOf(a.event) - EVENTS.indexOf(b.event));
  for (const { source, event, key, matcher, handler } of handlers) {
    const command = handler.type === 'command' && asString(handler.command);
    if (!command) continue;
    const { path, plugin, env = {} } = source;
    const refusal = refusalOf(source, key, trustHashOf(event, matcher, handler));
    const own = refusal ? undefined : startInputOf(event, matcher, handler);
    const common = {
      session_id: 'probe',
      transcript_path: null,
      cwd,
      model: modelOf(values),
      permission_mode: 'default',
    };
    const expanded = Object.entries(env).reduce(
      (text, [name, value]) => text.replaceAll(`\${${name}}`, () => value),
      command,
    );
    findings.hook(
      { path, plugin, event, command: expanded },
      own && {
        env,
        timeoutSeconds: asPositive(handler.timeout),
        input: { ...common, hook_event_name: event, ...own },
        contextOf: (stdout) => contextOf(findings.host, handler, stdout),
      },
    );
    const refused = refusal && findings.files.pop();
    if (refused) findings.add({ ...refused, ...refusal });
  }
}
