import { readSshHosts, taskFilesIn, tasksIn, withTilde } from '@bindery/engine';
import { basename, join, relative } from 'node:path';
import type { ImportContext, Importer, ImportProposal } from './proposal';

/** What `npm init` puts in the place of a test. */
const NPM_PLACEHOLDER = 'Error: no test specified';
const EVERYDAY_TASKS = ['test', 'lint', 'typecheck', 'check', 'format', 'fmt', 'build', 'dev'];

/** Only the alias is stored. A pattern is no machine, and the system's own file is not the user's. */
export const proposeFromSshConfig: Importer = ({ host, problems }) => {
  const { blocks, unreadable } = readSshHosts(host);
  for (const path of unreadable)
    problems.push(
      `${withTilde(path, host.home)} cannot be read in full, so hosts may be missing: check its permissions, its quotes and the depth of its Include.`,
    );
  return blocks.flatMap(({ patterns, path, match }): ImportProposal[] => {
    const aliases =
      path.startsWith('/etc/') || match === 'host'
        ? []
        : patterns.filter((pattern) => /^[^-!*?\s][^*?\s]*$/.test(pattern));
    return aliases.map((alias) => ({
      list: 'resources',
      entry: { id: alias, type: 'server', ssh: alias },
      source: withTilde(path, host.home),
    }));
  });
};

export function proposeFromProject({
  host,
  root,
  problems,
}: Pick<ImportContext, 'host' | 'problems' | 'root'>): ImportProposal[] {
  if (root === undefined) return [];
  const facts = taskFilesIn(host, root).flatMap((path): ImportProposal[] => {
    const file = relative(root, path);
    const tasks = tasksIn(host, path);
    if (!Array.isArray(tasks)) {
      problems.push(`${file} ${tasks.detail}, so its tasks are skipped${tasks.fix ? `: ${tasks.fix}` : ''}.`);
      return [];
    }
    return tasks
      .filter(({ name, body }) => EVERYDAY_TASKS.includes(name) && !body?.includes(NPM_PLACEHOLDER))
      .map(({ name }) => ({
        list: 'facts',
        entry: { id: name, fact: { task: `${file}#${name}` } },
        source: file,
        forProject: true,
      }));
  });
  const entry = { id: `${basename(root)}-docs`, path: 'project:docs', description: "This project's documentation" };
  return [
    ...facts,
    ...(host.stat(join(root, 'docs'))?.kind === 'directory'
      ? [{ list: 'knowledge', entry, source: 'docs/', forProject: true } as const]
      : []),
  ];
}
