import { basename, dirname, join, parse } from 'node:path';
import { expandPath } from '../../files/paths';
import { compareText } from '../../files/text';
import { asList, asString, type Table } from '../../files/values';
import { isOn } from '../../files/variables';
import type { Host } from '../../host';
import { type NativeFileCollector, reason } from '../../native/collector';
import { layersOf, type OpenCodeConfig } from './config';

/** The programs that OpenCode imports at start from its configuration folders. */
const programsIn = (host: Host, { folders }: OpenCodeConfig, kind: 'plugin' | 'tool'): string[] =>
  folders
    .flatMap((folder) => [join(folder, kind), join(folder, `${kind}s`)])
    .flatMap((folder) =>
      host
        .list(folder)
        .toSorted(compareText)
        .map((name) => join(folder, name)),
    )
    .filter((path) => /\.[jt]s$/.test(path));

/** A package is named without its version, and without an address, which may hold a login. */
function namedIn(host: Host, path: string, spec: string): { path: string; name: string } {
  const local = spec.replace(/^file:\/\//, '');
  if (!/^[./]/.test(local))
    return { path, name: /^@?[\w./-]+(?=@|$)/.exec(spec)?.[0] ?? basename(spec).replace(/[?#].*/, '') };
  return { path: expandPath(local, host.home, dirname(path)), name: parse(local).name };
}

/** Plugins and custom tools are code, so only running them would show what they add. */
export function findCode(config: OpenCodeConfig, settings: Table, findings: NativeFileCollector): void {
  const { host } = findings;
  const ofFile = (path: string) => ({ path, name: parse(path).name });
  const named = layersOf(config, settings).flatMap(({ path, values }) =>
    asList(values.plugin).flatMap((entry) => {
      const spec = asString([entry].flat()[0]);
      return spec ? { ...namedIn(host, path, spec), from: path } : [];
    }),
  );
  const plugins = new Map([
    ...named.map(({ from, ...plugin }) => [plugin.path === from ? plugin.name : plugin.path, plugin] as const),
    ...programsIn(host, config, 'plugin').map((path) => [path, ofFile(path)] as const),
  ]);
  for (const plugin of plugins.values())
    findings.add({
      ...plugin,
      kind: 'plugin',
      ...(isOn(host, 'OPENCODE_PURE')
        ? { status: 'ignored', reason: reason('disabled', 'OPENCODE_PURE is set') }
        : {
            status: 'loaded',
            reason: reason('enabled', 'runs at start'),
            uncounted: 'it is code, which may add anything',
          }),
    });
  for (const path of programsIn(host, config, 'tool'))
    findings.add({
      ...ofFile(path),
      kind: 'plugin',
      status: 'loaded',
      reason: reason('tool', 'a custom tool'),
      uncounted: 'its definition comes from running it',
    });
}
