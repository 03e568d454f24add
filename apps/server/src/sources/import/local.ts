import { readSshHosts, tasksIn, withTilde } from '@bindery/engine';
import { basename, join } from 'node:path';
import { type Importer, type Proposal, secretCaution } from './proposal';

const TASK_FILES = ['package.json', 'mise.toml', '.mise.toml', 'justfile', 'Justfile', 'Makefile'];
const EVERYDAY_TASKS = ['test', 'lint', 'typecheck', 'check', 'format', 'fmt', 'build', 'dev'];

/** Only the alias is stored. A pattern is no machine, and the system's own file is not the user's. */
export const fromSsh: Importer = ({ host, problems }) => {
  const { blocks, unreadable } = readSshHosts(host);
  problems.push(...unreadable.map((path) => `${withTilde(path, host.home)} cannot be read.`));
  return blocks.flatMap(({ patterns, path }): Proposal[] => {
    const aliases = path.startsWith('/etc/') ? [] : patterns.filter((pattern) => /^[^-!*?\s][^*?\s]*$/.test(pattern));
    return aliases.map((alias) => ({
      list: 'resources',
      entry: { id: alias, type: 'server', ssh: alias },
      source: withTilde(path, host.home),
    }));
  });
};

export const fromProject: Importer = ({ host, root, problems }) => {
  if (root === undefined) return [];
  const facts = TASK_FILES.flatMap((file): Proposal[] => {
    const tasks = tasksIn(host, join(root, file));
    if (!Array.isArray(tasks) && tasks.problem === 'unreadable') problems.push(`${file} ${tasks.detail}.`);
    const everyday = Array.isArray(tasks) ? tasks.filter(({ name }) => EVERYDAY_TASKS.includes(name)) : [];
    return everyday.map(({ name, body = '' }) => ({
      list: 'facts',
      entry: { id: name, fact: { task: `${file}#${name}` } },
      source: file,
      caution: secretCaution(host, body),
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
};
