import { basename, dirname, relative } from 'node:path';
import { expandPath } from '../files/paths';
import { lineAt, readText } from '../files/text';
import type { Host, ReadFailure } from '../host';
import { composeServices, devcontainerParts } from './services';
import { justRecipes, makeTargets, miseTasks, packageScripts } from './runners';

/** A task or service that a project's own file defines. */
export interface Task {
  readonly name: string;
  /** How to run it, or for a service what it is. */
  readonly summary: string;
  /** What it runs, where that is one line. */
  readonly body?: string;
}

/** Undefined if the file cannot be parsed. Nothing is ever run. */
export type TaskReader = (host: Host, path: string, text: string) => Task[] | undefined;

const READERS: readonly [name: RegExp, read: TaskReader][] = [
  [/^package\.json$/, packageScripts],
  [/\.toml$/, miseTasks],
  [/^(GNU)?makefile$|\.mk$/i, makeTargets],
  [/^\.?justfile$|\.just$/i, justRecipes],
  [/devcontainer\.json$/, devcontainerParts],
  [/\.ya?ml$/, composeServices],
];

export function tasksIn(host: Host, path: string): Task[] | ReadFailure {
  const read = READERS.find(([name]) => name.test(basename(path)))?.[1];
  const text = readText(host, path);
  if (typeof text !== 'string') return text;
  if (!read)
    return {
      problem: 'unreadable',
      detail: 'is no package.json, mise.toml, Makefile, justfile, Compose or devcontainer file',
    };
  return read(host, path, text) ?? { problem: 'unreadable', detail: 'cannot be parsed' };
}

export type TaskLookup = { readonly path: string } & (
  | { readonly text: string; readonly line: number }
  | { readonly failure: ReadFailure }
  | { readonly wanted: string; readonly known: readonly string[] }
);

/** Reads `FILE#NAME`. A file alone stands for all that it defines. */
export function lookUpTask(host: Host, root: string, reference: string): TaskLookup {
  const [file = '', wanted] = reference.split(/#(.*)/s);
  const path = expandPath(file, host.home, root);
  const tasks = tasksIn(host, path);
  if (!Array.isArray(tasks)) return { path, failure: tasks };
  const task = tasks.find(({ name }) => name === wanted);
  if (wanted ? !task : !tasks.length)
    return { path, wanted: wanted ?? 'any task', known: tasks.map(({ name }) => name) };

  const folder = relative(root, dirname(path));
  const notes = [
    folder && !/\.ya?ml$|devcontainer/.test(path) && `in ${folder}`,
    task?.body && `runs ${task.body}`,
  ].filter(Boolean);
  const summary = task?.summary ?? tasks.map((one) => one.summary).join('; ');
  const source = readText(host, path);
  const line = typeof source === 'string' ? lineAt(source, Math.max(source.indexOf(task?.body ?? ''), 0)) : 1;
  return { path, line, text: notes.length ? `${summary} (${notes.join(', ')})` : summary };
}
