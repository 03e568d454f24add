import { basename, dirname, join, relative } from 'node:path';
import { expandPath } from '../files/paths';
import { lineAt, readText } from '../files/text';
import type { Host, ReadFailure } from '../host';
import { composeServices } from './compose';
import { devcontainerParts } from './devcontainer';
import { justRecipes } from './just';
import { justfilesIn } from './just-modules';
import { makefileIn, makeTargets } from './make';
import { miseTasks } from './mise';
import { isMiseScript, miseFilesIn } from './mise-files';
import { packageScripts } from './npm';
import { FIX_FILE, type Task, TaskFileError, type TaskReader } from './reader';

export interface TaskFailure extends ReadFailure {
  /** A clause that starts with a verb. */
  readonly fix?: string;
}

const READERS: readonly [name: RegExp, read: TaskReader][] = [
  [/^package\.json$/, packageScripts],
  [/\.toml$/, miseTasks],
  [/^(GNU)?makefile$|\.(mk|make|mak)$/i, makeTargets],
  [/^\.?justfile$|\.just(file)?$/i, justRecipes],
  [/devcontainer\.json$/, devcontainerParts],
  [/\.ya?ml$/i, composeServices],
  [/^makefile\./i, makeTargets],
];

/** The files that npm, mise, just and make would use in `folder`. */
export function taskFilesIn(host: Host, folder: string): string[] {
  const makefile = makefileIn(host, folder);
  return [
    ...[join(folder, 'package.json')].filter((path) => host.stat(path)),
    ...miseFilesIn(host, folder),
    ...justfilesIn(host, folder),
    ...(makefile ? [makefile] : []),
  ];
}

function allTasksIn(host: Host, path: string): Task[] | TaskFailure {
  const read = READERS.find(([name]) => name.test(basename(path)))?.[1] ?? (isMiseScript(path) && miseTasks);
  const text = readText(host, path);
  if (typeof text !== 'string') return { ...text, fix: FIX_FILE };
  if (!read)
    return {
      problem: 'unreadable',
      detail: 'is no package.json, mise.toml, Makefile, justfile, Compose or devcontainer file',
    };
  try {
    return read(host, path, text);
  } catch (error) {
    if (!(error instanceof TaskFileError)) throw error;
    const { at, detail, fix } = error;
    const other = at.path === path ? '' : `needs ${relative(dirname(path), at.path)}, which `;
    return { problem: 'unreadable', detail: `${other}${detail}${at.line ? ` (line ${at.line})` : ''}`, fix };
  }
}

/** What a file offers, which leaves out its private tasks. */
export function tasksIn(host: Host, path: string): Task[] | TaskFailure {
  const tasks = allTasksIn(host, path);
  return Array.isArray(tasks) ? tasks.filter(({ unlisted }) => !unlisted) : tasks;
}

export type TaskLookup = { readonly path: string } & (
  | {
      readonly text: string;
      readonly line: number;
      /** A part was left out of `text`, since it seems to hold a secret. */
      readonly withheld: boolean;
    }
  | { readonly failure: ReadFailure }
  | { readonly wanted: string; readonly known: readonly string[] }
);

/** Reads `FILE#NAME`, for an agent that works in `cwd`. A file alone stands for all that it offers. */
export function lookUpTask(host: Host, root: string, reference: string, cwd = root): TaskLookup {
  const [file = '', wanted] = reference.split(/#(.*)/s);
  const path = expandPath(file, host.home, root);
  const tasks = allTasksIn(host, path);
  if (!Array.isArray(tasks)) return { path, failure: tasks };
  const listed = tasks.filter(({ unlisted }) => !unlisted);
  const task = tasks.find(({ name }) => name === wanted);
  const chosen = wanted ? [task].filter((one) => one !== undefined) : listed;
  const [first] = chosen;
  if (!first) return { path, wanted: wanted || 'any task', known: listed.map(({ name }) => name) };

  let withheld = false;
  const unlessSecret = (text: string | undefined) => {
    if (!text || !host.findSecrets(text).length) return text;
    withheld = true;
    return undefined;
  };
  const summary = chosen.map((one) => unlessSecret(one.summary) ?? one.label ?? one.summary).join('; ');
  const folder = first.folder && (relative(root, first.folder) || (cwd !== root && "the project's root"));
  const body = unlessSecret(task?.body);
  const describe = (command?: string) => {
    const notes = [folder && `in ${folder}`, command && `runs ${command}`].filter(Boolean);
    return notes.length ? `${summary} (${notes.join(', ')})` : summary;
  };
  const text = unlessSecret(describe(body)) ?? describe();
  const source = readText(host, path);
  const line = typeof source === 'string' ? lineAt(source, source.indexOf(task?.body ?? first.name)) : 1;
  return { path, line, text, withheld };
}
