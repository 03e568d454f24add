import { join, resolve } from 'node:path';
import { readConfig } from '../../files/config';
import { findCheckout } from '../../files/git';
import { foldersDown } from '../../files/paths';
import { lineAt } from '../../files/text';
import type { Host } from '../../host';
import { serversIn } from '../../mcp/configured';
import { reason } from '../../native/found';
import { listSkills, skillFilesIn } from '../../native/skills';
import type { Harness } from '../harness';

/** Without a setting the cap depends on the model, and this is its lowest value. */
const LOWEST_CAP = 20_000;

export const hermesHome = ({ env, home }: Host): string => resolve(home, env.HERMES_HOME || '.hermes');
export const readHermesConfig = (host: Host) => readConfig(host, join(hermesHome(host), 'config.yaml'), 'yaml');

export const servers: Harness['servers'] = (host) => serversIn([readHermesConfig(host)], 'mcp_servers');

export const native: Harness['native'] = ({ host, cwd }, findings) => {
  const config = readHermesConfig(host);
  const setCap = config.values.context_file_max_chars;
  const cap = typeof setCap === 'number' ? setCap : LOWEST_CAP;
  const load = (path: string, scope: string) => {
    const source = findings.text(path);
    const text = source?.trim();
    if (!source || !text) return;
    if (text.length <= cap)
      return findings.add({
        path,
        source,
        sent: text,
        status: 'loaded',
        reason: reason(scope, `${scope} instructions`),
      });
    const [head, tail] = [text.slice(0, Math.floor(cap * 0.7)), text.slice(-Math.floor(cap * 0.2))];
    const size = (part: string) => new TextEncoder().encode(part).length;
    const cut = {
      line: lineAt(text, head.length),
      sentBytes: size(head + tail),
      lostBytes: size(text) - size(head + tail),
      fix: 'Shorten it, or set context_file_max_chars.',
    };
    const why = `it keeps the start and end of a file over ${cap} characters${setCap === cap ? '' : ', a cap that some models raise'}`;
    findings.add({
      path,
      source,
      sent: `${head}\n${tail}`,
      status: 'truncated',
      reason: reason('over-budget', why),
      cut,
    });
  };

  for (const name of ['SOUL.md', 'memories/MEMORY.md', 'memories/USER.md'])
    load(join(hermesHome(host), name), 'memory');
  const folders = foldersDown(findCheckout(host, cwd)?.root ?? cwd, cwd);
  const along = (...names: string[]) => folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const cursorRules = [
    join(cwd, '.cursorrules'),
    ...[...host.list(join(cwd, '.cursor/rules'))]
      .sort()
      .filter((name) => name.endsWith('.mdc'))
      .map((name) => join(cwd, '.cursor/rules', name)),
  ];
  const groups = [
    along('.hermes.md', 'HERMES.md'),
    along('AGENTS.override.md'),
    along('AGENTS.md'),
    [join(cwd, 'CLAUDE.md')],
    cursorRules,
  ];
  const [winners = [], ...losers] = groups
    .map((paths) => paths.filter((path) => host.stat(path)))
    .filter((paths) => paths.length);
  for (const path of winners) load(path, 'project');
  for (const path of losers.flat()) findings.shadow(path, winners[0] ?? '');
  findings.servers(servers(host, cwd));
  listSkills(
    findings,
    'Hermes',
    skillFilesIn(host, join(hermesHome(host), 'skills'), { hidden: false }),
    (name) => name,
  );
  findings.configs([config]);
};
