import { dirname } from 'node:path';
import { expandPath } from '../../files/paths';
import { readText } from '../../files/text';
import type { Host } from '../../host';
import type { NativeFileCollector, RawNativeFile } from '../../native/collector';

export const withVariables = (host: Host, text: string): string =>
  text.replace(/\{env:([^}]+)\}/g, (_, name: string) => host.env[name] ?? '');

/** A text of the settings file `path`, with its {env:…} and {file:…} filled in as OpenCode does. */
export function substitute(
  findings: NativeFileCollector,
  text: string,
  path: string,
): Pick<RawNativeFile, 'sent' | 'source' | 'uncounted'> {
  const { host } = findings;
  if (/\{env:[^}]*(KEY|TOKEN|SECRET|PASS)/i.test(text))
    return { uncounted: 'it takes a value from a variable that may be a secret' };
  const sent = withVariables(host, text).replace(/\{file:([^}]+)\}/g, (_, written: string) =>
    (findings.text(expandPath(written, host.home, dirname(path)), 'config') ?? '').trim(),
  );
  // Secrets are looked for in the source, which must therefore hold all that is sent.
  const source = sent === text ? readText(host, path) : undefined;
  return { sent, source: typeof source === 'string' ? source : undefined };
}
