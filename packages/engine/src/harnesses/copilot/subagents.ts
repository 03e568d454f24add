import { basename, join, relative } from 'node:path';
import { isInside } from '../../files/paths';
import { compareText, decodeText } from '../../files/text';
import { isMarkdown, walkFiles } from '../../files/walk';
import { dropInvalid, switchedOff } from '../../native/dropped';
import { decodeLossily, type NativeFileCollector, type RawNativeFile } from '../../native/collector';
import { LISTED_SUBAGENT } from '../../native/skills';
import { readAgent } from './front-matter';
import { copilotHome } from './home';
import { onlyFromPlugins } from './managed';
import { type Plugin, pluginPaths } from './plugins';
import { foldersUp, markdownAt, within } from './skill-folders';
import { MANUAL } from './skills';

/** An agent is known by its path in its folder, and the first with that path wins. */
export function listSubagents(findings: NativeFileCollector, cwd: string, plugins: readonly Plugin[]): void {
  const { host } = findings;
  const own = [
    join(copilotHome(host), 'agents'),
    ...['.github/agents', '.claude/agents'].flatMap((name) => within(host, foldersUp(host, cwd), name)),
  ];
  const roots: { root: string; plugin?: string }[] = [
    ...own.map((root) => ({ root })),
    ...plugins.flatMap((plugin) => pluginPaths(host, plugin, 'agents').map((root) => ({ root, plugin: plugin.name }))),
  ];
  const lock = onlyFromPlugins(host, 'agents');
  const winners = new Map<string, string>();
  const listed: (RawNativeFile & { name: string })[] = [];
  for (const { root, plugin } of roots)
    for (const path of plugin ? markdownAt(host, root) : walkFiles(host, root, isMarkdown, Infinity)) {
      const bytes = findings.bytes(path, 'subagent');
      if (!bytes) continue;
      const source = decodeLossily(bytes);
      const file = { kind: 'subagent', path, plugin } as const;
      const id = `${plugin ? `${plugin}:` : ''}${(relative(root, path) || basename(path)).replaceAll('/', '--').replace(/(\.agent)?\.md$/, '')}`;
      const entry =
        typeof decodeText(bytes) === 'string'
          ? readAgent(id, source)
          : { why: 'it is not UTF-8', fix: 'Save it as UTF-8.' };
      if ('why' in entry) {
        dropInvalid(findings, 'Copilot', file, entry.why, entry.fix);
        continue;
      }
      const agent = { ...file, source, name: plugin ? id : entry.name };
      const winner = winners.get(id);
      if (!winner) winners.set(id, path);
      if (lock && !plugin) findings.add({ ...agent, ...switchedOff(lock) });
      else if (winner) findings.add({ ...agent, ...findings.shadowedBy(winner) });
      else if (entry.isManual) findings.add({ ...agent, ...MANUAL });
      else listed.push({ ...agent, sent: `- **${agent.name}**: ${entry.description}`, ...LISTED_SUBAGENT });
    }
  const isUsers = ({ path }: RawNativeFile) => Number(isInside(path, copilotHome(host)));
  findings.files.push(...listed.sort((a, b) => compareText(a.name, b.name) || isUsers(a) - isUsers(b)));
}
