import { join } from 'node:path';
import { checkoutOf } from '../../files/git';
import { foldersDown } from '../../files/paths';
import { byteLength, lineAt } from '../../files/text';
import { loadedAs, reason } from '../../native/found';
import { listSkills, skillFilesIn } from '../../native/skills';
import type { Harness } from '../harness';
import { hermesHome, readHermesConfig, servers } from './home';

/** Without a setting the cap depends on the model, and this is its lowest value. */
const LOWEST_CAP = 20_000;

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
        ...loadedAs(scope),
      });
    const head = text.slice(0, Math.floor(cap * 0.7));
    const tail = text.slice(-Math.floor(cap * 0.2));

    const cut = {
      line: lineAt(text, head.length),
      sentBytes: byteLength(head + tail),
      lostBytes: byteLength(text) - byteLength(head + tail),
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
  const folders = foldersDown(checkoutOf(host, cwd).root, cwd);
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
  findings.loadFirstGroup(groups, (path) => load(path, 'project'));
  findings.servers(servers(host, cwd));
  listSkills(
    findings,
    'Hermes',
    skillFilesIn(host, join(hermesHome(host), 'skills'), { hidden: false }),
    (name) => name,
  );
  findings.configs([config]);
};
