import { basename, dirname, join } from 'node:path';
import type { Host } from '../host';
import { readMakefile } from './make-rules';
import { shellWord, type TaskReader } from './reader';

/** The file that a bare `make` reads. The folder is listed, since some file systems ignore case. */
export function makefileIn(host: Host, folder: string): string | undefined {
  const names = host.list(folder);
  const name = ['GNUmakefile', 'makefile', 'Makefile'].find((candidate) => names.includes(candidate));
  return name && join(folder, name);
}

function soleCommand(lines: readonly string[]): string | undefined {
  const commands = lines.map((line) => line.replace(/^[\s@+-]+/, '').trimEnd()).filter(Boolean);
  // Make expands a comment too, and may find commands in it.
  if (commands.some((command) => command.includes('$'))) return undefined;
  const [command, ...others] = commands.filter((one) => !/^#.*$/.test(one));
  if (others.length || !command?.includes('\n')) return others.length ? undefined : command;
  // Inside quotes, the spaces around a line break count.
  return /['"#]/.test(command) ? undefined : command.replace(/\\\n\t?/g, '').replace(/\s+/g, ' ');
}

export const makeTargets: TaskReader = (host, path, text) => {
  const folder = dirname(path);
  const { targets, certain, phony, opaque } = readMakefile(host, path, text);
  const make = makefileIn(host, folder) === path ? 'make' : `make -f ${shellWord(basename(path))}`;
  const ownFirst = [...targets].sort(([, a], [, b]) => Number(a.path !== path) - Number(b.path !== path));
  return ownFirst.map(([name, { commands, runsMore }]) => {
    const command = opaque || runsMore ? undefined : soleCommand(commands);
    // Beside a folder named test, `make test` runs nothing unless the target is phony.
    const isUpToDate = command && !phony.has(name) && host.stat(join(folder, name));
    return {
      name,
      folder,
      summary: `${make} ${shellWord(name)}`,
      body: isUpToDate ? undefined : command,
      unlisted: !certain.has(name),
    };
  });
};
