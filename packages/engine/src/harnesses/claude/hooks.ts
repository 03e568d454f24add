import { join } from 'node:path';
import { asList, asString, asStrings, asTable, dig, type Table } from '../../files/values';
import { type Found, type HookCommand, reason } from '../../native/found';
import { claudeHome } from './home';
import { isLockedToPlugins } from './managed';
import { type Plugin, tablesOf } from './plugin-manifest';
import { variablesOf } from './plugins';
import { disabled, lockedOut, type Setup } from './setup';

export interface HookSource {
  readonly path: string;
  readonly values: Table;
  readonly plugin?: Plugin;
  readonly isManaged?: boolean;
}

const MAX_OUTPUT = 10_000;
const PREVIEW = 2000;
const START_INPUT: Record<string, Table | undefined> = {
  SessionStart: { source: 'startup' },
  UserPromptSubmit: { permission_mode: 'default', prompt: 'hi' },
};

function matchesStartup(matcher = ''): boolean {
  if (matcher === '' || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((one) => one.trim() === 'startup');
  try {
    return new RegExp(matcher).test('startup');
  } catch {
    return false;
  }
}

function parseObject(text: string): unknown {
  try {
    return text.startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Output that is too long goes to a file, and the model gets its beginning. */
function contextOf(event: string, stdout: string): string {
  const json = parseObject(stdout.trim());
  const text = json ? (asString(dig(json, 'hookSpecificOutput', 'additionalContext')) ?? '') : stdout.trim();
  const lineEnd = text.lastIndexOf('\n', PREVIEW - 1);
  if (text.length > MAX_OUTPUT) return text.slice(0, lineEnd > PREVIEW / 2 ? lineEnd : PREVIEW);
  // The additional context of several hooks shares one label.
  return json || !text ? text : `${event === 'SessionStart' ? 'SessionStart:startup' : event} hook success: ${text}`;
}

function refusalOf(
  { settings }: Setup,
  { plugin, isManaged }: HookSource,
): Pick<Found, 'status' | 'reason'> | undefined {
  const { values, managed } = settings;
  if ((isManaged ? managed : values).disableAllHooks === true) return disabled('disableAllHooks is set');
  if (isManaged) return undefined;
  if (managed.allowManagedHooksOnly === true && !(plugin && dig(managed, 'enabledPlugins', plugin.id) === true))
    return lockedOut('their own hooks');
  return !plugin && isLockedToPlugins(managed, 'hooks') ? lockedOut('the hooks of plugins') : undefined;
}

function commandOf(setup: Setup, event: string, hook: Table, plugin: Plugin | undefined): HookCommand {
  const env = variablesOf(setup, plugin);
  const args = Array.isArray(hook.args) ? asStrings(hook.args) : undefined;
  // Without a shell, nothing else would fill these in.
  const fill = (text: string) =>
    args ? text.replace(/\$\{(CLAUDE_\w+)\}/g, (all, name: string) => env[name] ?? all) : text;
  const session = { session_id: '00000000-0000-4000-8000-000000000000', transcript_path: '', cwd: setup.cwd };
  return {
    command: fill(asString(hook.command) ?? ''),
    args: args?.map(fill),
    env: { ...setup.variables, CLAUDECODE: '1', ...env },
    input: { ...session, hook_event_name: event, ...START_INPUT[event] },
    contextOf: (stdout) => contextOf(event, stdout),
  };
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
    ...plugins.flatMap((plugin) =>
      tablesOf(findings, plugin, 'hooks', 'hooks/hooks.json').map((one) => ({ ...one, plugin })),
    ),
    ...more,
  ];
  const started = new Map<string, string>();
  for (const source of sources)
    for (const { event, hook, matcher } of hooksIn(source.values)) {
      const from = { path: source.path, plugin: source.plugin?.name };
      const add = (verdict: Pick<Found, 'status' | 'reason' | 'uncounted'>) =>
        findings.add({ ...from, kind: 'hook', name: event, ...verdict });
      const { command, ...start } = commandOf(setup, event, hook, source.plugin);
      const isAwaited = hook.async !== true && hook.asyncRewake !== true && hook.if === undefined;
      const isAtStart =
        isAwaited && (event === 'UserPromptSubmit' || (event === 'SessionStart' && matchesStartup(matcher)));
      const key = JSON.stringify([event, source.plugin?.id, command, start.args]);
      const [refusal, twin] = [refusalOf(setup, source), started.get(key)];
      if (refusal) add(refusal);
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
