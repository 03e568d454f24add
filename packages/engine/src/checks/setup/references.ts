import { type Diagnostic, diagnostic } from '@bindery/schema';
import { dirname, relative } from 'node:path';
import { followLinks, foldersDown, isInside } from '../../files/paths';
import { replaceComments } from '../../files/text';
import { unique } from '../../files/values';
import { remembered } from '../../remembered';
import { placeOf, type SetupContext, textOf } from './context';
import { isPathGone, pathsIn } from './named-paths';
import { missingTasksIn } from './named-tasks';
import { Repository } from './repository';

/** Words with which a line names something that need not be there. */
const HEDGE =
  /\b(e\.g|examples?|such as|like|not?|never|don't|avoid|instead|exists?|present|optional(ly)?|creat\w+|generat\w+|new|writes?|written|saves?|outputs?|(re)?moved|deleted|renamed|formerly|was|old|legacy|will|planned|upstream)\b|不要|例如|如果|创建|生成|已删除/i;
const SHELL_FENCE = /^(|sh|bash|zsh|shell|console|fish)$/i;

/** The lines that a model would take at their word: prose, and the commands in blocks of shell code. */
function* linesOf(text: string): Generator<{ line: number; prose?: string; codes: string[] }> {
  let fence: { mark: string; isShell: boolean } | undefined;
  const lines = replaceComments(text, (comment) => comment.replace(/[^\n]/g, '')).split('\n');
  for (const [index, written] of lines.entries()) {
    const [, mark, language = ''] = /^\s*(`{3,}|~{3,}(?!~))(?=[^`]*$)\s*([^`\s]*)/.exec(written) ?? [];
    if (mark && !fence) fence = { mark, isShell: SHELL_FENCE.test(language) };
    else if (fence && !language && mark?.startsWith(fence.mark)) fence = undefined;
    else if (fence?.isShell) yield { line: index + 1, codes: [written] };
    else if (!fence)
      for (const prose of written.split(/(?<!e\.g\.)(?<=[.!?])\s+(?=[A-Z])/))
        if (!HEDGE.test(prose.replace(/`[^`]*`|\]\([^)\]]*\)/g, '')))
          yield { line: index + 1, prose, codes: [...prose.matchAll(/`([^`]+)`/g)].map(([, code = '']) => code) };
  }
}

const parseMentions = remembered('named-paths-and-code', (text) =>
  [...linesOf(text)]
    .map(({ line, prose = '', codes }) => ({ line, named: pathsIn(prose), codes }))
    .filter(({ named, codes }) => named.length || codes.length),
);

function checkFile(repository: Repository, path: string, cwd: string): Diagnostic[] {
  const { host, root } = repository;
  const bases = unique([...foldersDown(root, dirname(path)).reverse(), ...foldersDown(root, cwd)]);
  const seen = new Set<string>();
  const isNew = (name: string) => !seen.has(name) && seen.add(name);
  const isShown = (name: string) => !host.findSecrets(name).length;
  return parseMentions(textOf(host, path)).flatMap(({ line, named, codes }) => {
    const place = placeOf(host, path, line);
    const location = { path, line };
    const paths = named.filter((one) => isNew(one.path) && isPathGone(repository, bases, one));
    const tasks = codes.filter(isNew).flatMap((code) => missingTasksIn(repository, bases, code));
    return [
      ...paths
        .map((one) => one.path)
        .filter(isShown)
        .map((gone) => {
          const namesake = repository.namesakeOf(gone);
          return diagnostic('named-path-missing', {
            message: `${place} names ${gone}, which does not exist.`,
            fix: `Correct the path, or remove the line.${namesake ? ` There is a ${namesake}.` : ''}`,
            location,
          });
        }),
      ...tasks.filter(isShown).map((task) =>
        diagnostic('named-task-missing', {
          message: `${place} names "${task}", and the repository defines no such task.`,
          fix: 'Correct the command, or remove the line.',
          location,
        }),
      ),
    ];
  });
}

/** Paths and tasks that the repository's instructions name, and that it no longer has. */
export function checkReferences({ host, root, cwd, found }: SetupContext): Diagnostic[] {
  const repository = new Repository(host, root);
  const paths = found
    .filter(({ kind, status }) => kind === 'instructions' && ['loaded', 'truncated', 'lazy'].includes(status))
    // A personal file speaks of many projects, also where the home is a repository.
    .filter(({ plugin, reason }) => !plugin && !['user', 'memory'].includes(reason.code) && root !== host.home)
    .filter(({ path }) => isInside(path, root))
    .map(({ path }) => followLinks(host, path))
    .filter((path) => isInside(path, root) && /\.(mdc?|txt)$|rules$/.test(path))
    // A skill's text is written for any project.
    .filter((path) => !relative(root, path).split('/').includes('skills'));
  return unique(paths).flatMap((path) => checkFile(repository, path, cwd));
}
