import { readArguments } from '../invocation';
import type { Run } from '../harness';
import { NO_SWITCH, type OffNames, type OffSwitches } from '../off-switches';
import { activeExtensions } from './extensions';
import { readSetup } from './home';
import { BUILT_IN } from './subagents';

export const offSwitches: OffSwitches = {
  builtIn: { skills: ['skill-creator', 'antigravity-support'], subagents: BUILT_IN },
  refuse({ list }, { settings }) {
    if (list === 'plugins') return settings.extensions ? 'native.gemini.extensions chooses them' : undefined;
    // A policy that denies a skill or a subagent leaves it in the list.
    return list === 'servers' ? undefined : NO_SWITCH;
  },
};

/** The flag names the extensions that stay. Beside one of the user's, it would add to their choice. */
export function extensionFlags({ host, cwd, extraArgs = [] }: Run, off: OffNames | undefined): string[] {
  if (!off?.plugins.length || readArguments(extraArgs, []).has('-e', '--extensions')) return [];
  const kept = activeExtensions(readSetup(host, cwd)).filter(({ name }) => !off.plugins.includes(name));
  return (kept.length ? kept.map(({ name }) => name) : ['none']).map((name) => `--extensions=${name}`);
}
