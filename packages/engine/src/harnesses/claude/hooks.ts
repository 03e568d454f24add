import { join } from 'node:path';
import { asList, asString, asTable, dig, type Table } from '../../files/values';
import { NOTHING_TO_RUN, type RawNativeFile, reason } from '../../native/collector';
import { claudeHome } from './home';
import { commandOf } from './hook-command';
import { isLockedToPlugins } from './managed';
import { hooksOf, type Plugin } from './plugin-manifest';
import { disabled, lockedOut, type Setup } from './setup';

export interface HookSource {
  readonly path: string;
  readonly values: Table;
  readonly plugin?: Plugin;
  readonly isManaged?: boolean;
  /** Why none of its hooks run. */
  readonly refusal?: Pick<RawNativeFile, 'status' | 'reason'>;
}

function matchesStartup(matcher = ''): boolean {
  if (matcher === '' || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((one) => one.trim() === 'startup');
  try {
    return new RegExp(matcher).test('startup');
  } catch {
    return false;
  }
}

function refusalOf(
  { settings }: Setup,
  { plugin, isManaged }: HookSource,
): Pick<RawNativeFile, 'status' | 'reason'> | undefined {
  const { values, managed } = settings;
  if ((isManaged ? managed : values).disableAllHooks === true) return disabled('disableAllHooks is set');
  if (isManaged) return undefined;
  if (managed.allowManagedHooksOnly === true && !(plugin && dig(managed, 'enabledPlugins', plugin.id) === true))
    return lockedOut('their own hooks');
  return !plugin && isLockedToPlugins(managed, 'hooks') ? lockedOut('the hooks of plugins') : undefined;
}

const hooksIn = (values: Table) =>
  Object.entries(values).flatMap(([event, groups]) =>
    asList(groups).flatMap((group) =>
      asList(dig(group, 'hooks')).map((hook) => ({
        event,
        hook: asTable(hook),
        matcher: asString(dig(group, 'matcher')),
      })),
    ),
  );

export function findHooks(setup: Setup, plugins: readonly Plugin[], more: readonly HookSource[]): void {
  const { findings, settings } = setup;
  const sources: HookSource[] = [
    ...[...new Map(settings.files.map((file) => [file.path, file])).values()].map((file) => ({
      path: file.path,
      values: asTable(file.values.hooks),
      isManaged: settings.managedFiles.includes(file),
    })),
    { path: join(claudeHome(findings.host), 'settings.json'), values: asTable(setup.launch.hooks) },
    ...plugins.flatMap((plugin) => hooksOf(findings, plugin).map((one) => ({ ...one, plugin }))),
    ...more,
  ];
  const started = new Map<string, string>();
  for (const source of sources)
    for (const { event, hook, matcher } of hooksIn(source.values)) {
      const from = { path: source.path, plugin: source.plugin?.name };
      const add = (verdict: Pick<RawNativeFile, 'status' | 'reason' | 'uncounted'>) =>
        findings.add({ ...from, kind: 'hook', name: event, ...verdict });
      const { command, ...start } = commandOf(setup, event, hook, source.plugin);
      const isAwaited = hook.async !== true && hook.asyncRewake !== true && hook.if === undefined;
      const isAtStart =
        isAwaited && (event === 'UserPromptSubmit' || (event === 'SessionStart' && matchesStartup(matcher)));
      const key = JSON.stringify([event, source.plugin?.id, command, start.args]);
      const [refusal, twin] = [source.refusal ?? refusalOf(setup, source), started.get(key)];
      if (refusal) add(refusal);
      else if (hook.type === 'command' && !command) add(NOTHING_TO_RUN);
      else if (!isAtStart) findings.hook({ ...from, event, command: command || (asString(hook.type) ?? '') });
      else if (hook.type !== 'command')
        add({
          status: 'loaded',
          reason: reason('start', 'runs before the first request'),
          uncounted: 'it is not a command that Bindery can run',
        });
      else if (twin) add(findings.shadowedBy(twin));
      else {
        started.set(key, source.path);
        findings.hook({ ...from, event, command }, start);
      }
    }
}
