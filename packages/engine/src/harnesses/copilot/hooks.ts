import { join } from 'node:path';
import type { ConfigFile } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { asList, asPositive, asString, asStringTable, asTable, dig } from '../../files/values';
import type { Host } from '../../host';
import { switchedOff } from '../../native/dropped';
import type { NativeFileCollector, RawNativeFile, HookCommand } from '../../native/collector';
import { readStrictJson, skippedFile } from '../utf8-json';
import { copilotHome, isTrusted, projectSettings, settingsFiles, UNTRUSTED, userSettings } from './home';
import { MANAGED_DIR, managedSettings, onlyFromPlugins } from './managed';
import { type Plugin, pluginConfig, pluginVariables } from './plugins';

/** A hook under Claude Code's name for an event gets Claude Code's input. */
const START_EVENTS = new Map<string, HookCommand['input']>([
  ['sessionStart', { sessionId: 'bindery-probe', source: 'new', initialPrompt: 'hi' }],
  ['userPromptSubmitted', { sessionId: 'bindery-probe', prompt: 'hi' }],
  ['SessionStart', { hook_event_name: 'SessionStart', session_id: 'bindery-probe', source: 'new' }],
  ['UserPromptSubmit', { hook_event_name: 'UserPromptSubmit', session_id: 'bindery-probe', prompt: 'hi' }],
]);

const contextOf: HookCommand['contextOf'] = (stdout) => {
  try {
    return asString(dig(JSON.parse(stdout), 'additionalContext')) ?? '';
  } catch {
    return '';
  }
};

/** In one file, hooks under Claude Code's capitalised names run last. */
const ownNamesFirst = ([a]: [string, unknown], [b]: [string, unknown]) =>
  Number(/^[A-Z]/.test(a)) - Number(/^[A-Z]/.test(b));

const entriesIn = (listed: unknown) => asList(listed).flatMap((one) => asList(dig(one, 'hooks') ?? [one]));

const unlessVersionIsQuoted = (host: Host, file: ConfigFile): ConfigFile =>
  typeof file.values.version === 'string'
    ? skippedFile(host, file.path, 'has its version in quotes, so Copilot skips it', 'Write "version": 1.')
    : file;

const lacksCommand = (entry: unknown) =>
  (dig(entry, 'type') ?? 'command') === 'command' &&
  ['bash', 'powershell', 'command', 'exec'].every((key) => asString(dig(entry, key)) === undefined);

/** A hook without a command spoils a plugin's whole file, though not one of the user's own. */
function pluginHooks(host: Host, plugin: Plugin): ConfigFile | undefined {
  const file = pluginConfig(host, plugin, 'hooks');
  if (!file || file.path === plugin.manifest.path) return file;
  const detail = 'has a hook without a command, so Copilot skips all of its hooks';
  return Object.values(asTable(file.values.hooks)).flatMap(entriesIn).some(lacksCommand)
    ? skippedFile(host, file.path, detail, 'Give that hook a "bash" command, or remove it.')
    : unlessVersionIsQuoted(host, file);
}

const filesIn = (host: Host, folder: string) =>
  host
    .list(folder)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => unlessVersionIsQuoted(host, readStrictJson(host, join(folder, name))));

export function addHooks(findings: NativeFileCollector, cwd: string, plugins: readonly Plugin[]): void {
  const { host } = findings;
  const { root } = checkoutOf(host, cwd);
  const add = ({ path, values }: ConfigFile, leftOut?: Pick<RawNativeFile, 'status' | 'reason'>, from?: Plugin) => {
    for (const [event, entries] of Object.entries(asTable(values.hooks)).sort(ownNamesFirst))
      for (const entry of entriesIn(entries)) {
        const command = asString(dig(entry, 'bash') ?? dig(entry, 'command'));
        if (!command || (dig(entry, 'type') ?? 'command') !== 'command') continue;
        const plugin = from?.name;
        const input = START_EVENTS.get(event);
        const env = {
          COPILOT_CLI: '1',
          COPILOT_PROJECT_DIR: root,
          CLAUDE_PROJECT_DIR: root,
          ...(from && pluginVariables(from)),
          ...asStringTable(dig(entry, 'env')),
        };
        const timeoutSeconds = asPositive(dig(entry, 'timeoutSec') ?? dig(entry, 'timeout'));
        if (leftOut) findings.add({ kind: 'hook', path, plugin, name: event, ...leftOut });
        else
          findings.hook(
            { path, plugin, event, command },
            input && { env, timeoutSeconds, cwd: from?.folder ?? root, input: { ...input, cwd }, contextOf },
          );
      }
  };

  const users = filesIn(host, join(copilotHome(host), 'hooks'));
  const projects = filesIn(host, join(root, '.github/hooks'));
  const allOff = settingsFiles(host, cwd).findLast(({ values }) => 'disableAllHooks' in values)?.values.disableAllHooks;
  const managedOnly =
    managedSettings(host).values.allowManagedHooksOnly === true
      ? switchedOff("off by your administrator's allowManagedHooksOnly")
      : undefined;
  const how = allOff === true ? 'disableAllHooks is on' : onlyFromPlugins(host, 'hooks');
  const off = how ? switchedOff(how) : managedOnly;
  const policies = filesIn(host, join(MANAGED_DIR, 'policy.d'));
  for (const file of policies) add(file);
  for (const file of [...users, ...userSettings(host)]) add(file, off);
  for (const file of [...projects, ...projectSettings(host, cwd)])
    add(file, off ?? (isTrusted(host, cwd, 'hooks') ? undefined : UNTRUSTED));
  findings.diagnostics.push(...[...policies, ...users, ...projects].flatMap(({ diagnostics }) => diagnostics));
  // disableAllHooks does not reach a plugin's hooks.
  for (const plugin of plugins) {
    const file = pluginHooks(host, plugin);
    if (!file) continue;
    add(file, managedOnly, plugin);
    findings.diagnostics.push(...file.diagnostics);
  }
}
