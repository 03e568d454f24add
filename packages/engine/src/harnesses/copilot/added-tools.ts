import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { asTable } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { copilotHome, isTrusted, userSettings } from './home';

/** Any language server adds the lsp tool, even in a folder that is not trusted. None starts before it is used. */
export function addLanguageServers(findings: NativeFileCollector, cwd: string): void {
  const { host } = findings;
  const paths = [join(copilotHome(host), 'lsp-config.json'), join(checkoutOf(host, cwd).root, '.github/lsp.json')];
  for (const file of paths.map((path) => readConfig(host, path, 'json')))
    if (Object.keys(asTable(file.values.lspServers)).length)
      findings.add({
        kind: 'config',
        path: file.path,
        status: 'loaded',
        reason: reason('settings', 'language servers'),
        uncounted: "it adds Copilot's own lsp tool",
      });
    else findings.configs([file]);
}

/** With `experimental` on, Copilot runs these programs at the start. No probe does. */
export function addExtensions(findings: NativeFileCollector, cwd: string): void {
  const { host } = findings;
  if (userSettings(host).findLast(({ values }) => 'experimental' in values)?.values.experimental !== true) return;
  const owners = [copilotHome(host), ...(isTrusted(host, cwd) ? [join(checkoutOf(host, cwd).root, '.github')] : [])];
  for (const folder of owners.map((owner) => join(owner, 'extensions')))
    for (const name of host.list(folder).toSorted()) {
      const path = join(folder, name, 'extension.mjs');
      if (!host.stat(path)) continue;
      const uncounted = 'only running it shows what it adds';
      findings.add({
        kind: 'plugin',
        name,
        path,
        status: 'loaded',
        reason: reason('enabled', 'an extension'),
        uncounted,
      });
    }
}
