import { basename, dirname, join } from 'node:path';
import { lookUpTask, taskFilesIn } from '../../tasks/task';
import { textOf } from './context';
import type { Repository } from './repository';

interface Runner {
  /** Captures the task's name. A flag before the name, which may choose another folder, prevents a match. */
  readonly command: RegExp;
  readonly files: RegExp;
  /** What in one of its files may define tasks that reading cannot find. */
  readonly open?: RegExp;
}

const RUNNERS: readonly Runner[] = [
  // Yarn and Bun also run programs and files, whose names have no colon.
  {
    command: /^(?:p?npm run(?:-script)? |(?:pnpm|(?:yarn|bun)(?: run)?) (?=[\w-]+:))(\w\S*)/,
    files: /\/package\.json$/,
  },
  {
    command: /^make (\w[\w:-]*)(?=\s|$)/,
    files: /\/(GNU)?makefile$|\.mk$/i,
    open: /^(\S*%\S*|\.DEFAULT|\$\S+)\s*:(?!=)(?! *%\.)|^-?include |\$\(eval/m,
  },
  { command: /^just (\w[\w-]*)(?=\s|$)/, files: /\/\.?justfile$|\.just$/i, open: /^(mod\b|import\?|set fallback)/m },
  { command: /^mise run (\w\S*)/, files: /mise[^/]*\.toml$|mise\/config\.toml$|mise[/-]tasks\// },
];

/** A pattern, or a word that stands for any task. */
const NO_TASK = /[^\w:.-]|[:.-]$|^(script|task|target|command|recipe|name|foo|sure|env|[A-Z_]+)$/;
const ELSEWHERE = /\s(-C|-f|--prefix|--directory|--justfile|--if-present)\b/;

/** The commands in a piece of code that run a task which no file of the repository defines. */
export function missingTasksIn(repository: Repository, bases: readonly string[], code: string): string[] {
  const { host } = repository;
  const commands = code.replace(/(^|\s)#.*/, '').split(/&&|[;|]/);
  return commands.flatMap((written) => {
    const command = written.trim().replace(/^(\$ )?(\w+=\S* )*/, '');
    const runner = RUNNERS.find((one) => one.command.test(command));
    const [call = '', name = ''] = runner?.command.exec(command) ?? [];
    if (!runner || NO_TASK.test(name) || ELSEWHERE.test(command)) return [];
    const near = bases.flatMap((base) => taskFilesIn(host, base)).filter((path) => runner.files.test(path));
    const mayDefine = (path: string) =>
      !('wanted' in lookUpTask(host, dirname(path), `${basename(path)}#${name}`)) ||
      runner.open?.test(textOf(host, path));
    if (!near.length || near.some(mayDefine)) return [];
    // The text may be about another package, or make may be asked for a file.
    const far = repository.filesNamed(runner.files).filter((path) => !near.includes(path));
    const isElsewhere = far.some((path) => textOf(host, path).includes(name) && mayDefine(path));
    const isFile = call.startsWith('make') && bases.some((base) => host.stat(join(base, `${name}.c`)));
    return isElsewhere || isFile ? [] : call;
  });
}
