import { join } from 'node:path';
import type { ConfigFile } from '../../files/config';
import { asList, asString, asStrings, asStringTable, asTable, dig } from '../../files/values';
import { asSeconds } from '../../mcp/configured';
import { switchedOff } from '../../native/dropped';
import type { NativeFileCollector, HookCommand } from '../../native/collector';
import { readStrictJson } from '../utf8-json';
import type { Extension } from './extensions';
import { type Setup, UNTRUSTED } from './home';

/** What each event that precedes the first request adds to a hook's input. */
const START_EVENTS = new Map([
  ['SessionStart', { source: 'startup' }],
  ['BeforeAgent', { prompt: 'hi' }],
]);

const REWRITING_EVENTS = ['BeforeModel', 'BeforeToolSelection'];

export const hooksFileOf = ({ host }: Setup, { folder }: Extension): ConfigFile =>
  readStrictJson(host, join(folder, 'hooks/hooks.json'));

export const hooksIn = ({ path, values }: ConfigFile, extension?: Extension) =>
  Object.entries(asTable(values.hooks)).flatMap(([event, groups]) =>
    asList(groups).flatMap((group) =>
      asList(dig(group, 'hooks'))
        .map(asTable)
        .flatMap(({ type, command: written, name, env, timeout }) => {
          if (type !== 'command' || typeof written !== 'string' || !written) return [];
          const command = extension?.fill(written) ?? written;
          const matcher = asString(dig(group, 'matcher'))?.trim() || '*';
          const id = asString(name) || command;
          const timeoutSeconds = asSeconds(timeout, 1000);
          return {
            path,
            plugin: extension?.name,
            event,
            command,
            matcher,
            id,
            env: asStringTable(env),
            timeoutSeconds,
          };
        }),
    ),
  );

/** Plain output goes to the user, not to the model. */
const contextOf: HookCommand['contextOf'] = (stdout) => {
  try {
    const text = asString(dig(JSON.parse(stdout), 'hookSpecificOutput', 'additionalContext')) ?? '';
    return text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  } catch {
    return '';
  }
};

export function addHooks(findings: NativeFileCollector, setup: Setup, extensions: readonly Extension[]): void {
  const { cwd, files, settings } = setup;
  const disabled = files.flatMap(({ values }) => asStrings(dig(values, 'hooksConfig', 'disabled')));
  const brought = extensions.flatMap((extension) => {
    const file = hooksFileOf(setup, extension);
    findings.diagnostics.push(...file.diagnostics);
    return hooksIn(file, extension);
  });
  const seen = new Set<string>();
  for (const { matcher, id, env, timeoutSeconds, ...hook } of [
    ...files.toReversed().flatMap((file) => hooksIn(file)),
    ...brought,
  ]) {
    const { path, plugin, event, command } = hook;
    const key = JSON.stringify([event, matcher, id, command]);
    if (seen.has(key)) continue;
    seen.add(key);
    const how =
      dig(settings, 'hooksConfig', 'enabled') === false
        ? 'hooksConfig.enabled is false'
        : disabled.includes(id) && 'listed in hooksConfig.disabled';
    const input = START_EVENTS.get(event);
    if (how || (!setup.trusted && !plugin))
      findings.add({ kind: 'hook', path, plugin, name: event, ...(how ? switchedOff(how) : UNTRUSTED) });
    else if (REWRITING_EVENTS.includes(event))
      findings.hook(hook, 'it may rewrite each request, which a probe does not follow');
    else if (!input || (event === 'SessionStart' && !['*', 'startup'].includes(matcher))) findings.hook(hook);
    else
      findings.hook(hook, {
        timeoutSeconds,
        env: { GEMINI_PROJECT_DIR: cwd, GEMINI_CWD: cwd, CLAUDE_PROJECT_DIR: cwd, ...env },
        input: { session_id: 'bindery-probe', transcript_path: '', cwd, hook_event_name: event, ...input },
        contextOf,
      });
  }
}
