import { basename, dirname, relative } from 'node:path';
import { expandPath } from '../files/paths';
import { readText } from '../files/text';
import { asString, asStrings, asTable, dig, isTable, type Table } from '../files/values';
import type { Host } from '../host';
import { miseConfigsIn, miseProjectOf, SCRIPT_FOLDERS, scriptsBelow } from './mise-files';
import { placeholder, readTable, shellWord, singleLine, type Task, type TaskReader } from './reader';

interface MiseTask {
  readonly name: string;
  readonly path: string;
  readonly fields: Table;
}

/** With any of these, `run` is not all that happens. */
const QUALIFIERS = ['depends', 'depends_post', 'dir', 'env', 'extends', 'file', 'shell', 'usage'];

const tasksOfTable = (path: string, table: unknown): MiseTask[] =>
  Object.entries(asTable(table)).map(([name, run]) => ({ name, path, fields: isTable(run) ? run : { run } }));

/** A script's settings are comments, such as `#MISE alias="b"`. */
function scriptTask(host: Host, folder: string, path: string): MiseTask {
  const text = asString(readText(host, path)) ?? '';
  const comments = (marker: string) =>
    [...text.matchAll(new RegExp(`^(?:#|//|::) ?\\[?${marker}\\]? (.*)`, 'gm'))].map(([, rest]) => rest).join('\n');
  const aliases = /^alias(?:es)? *=(.*)/m.exec(comments('MISE'))?.[1] ?? '';
  const parts = relative(folder, path)
    .replace(/\.[^./]+$/, '')
    .replaceAll(':', '_')
    .split('/');
  return {
    name: parts.join(':').replace(/:_default$/, ''),
    path,
    fields: {
      alias: aliases.match(/[^\s"'[\],]+/g),
      hide: /^hide *= *true/m.test(comments('MISE')),
      usage: comments('USAGE'),
    },
  };
}

function includedTasks(host: Host, path: string, only?: string): MiseTask[] {
  if (path.endsWith('.toml')) return tasksOfTable(path, readTable(host, path, 'toml'));
  return scriptsBelow(host, path)
    .filter((script) => !only || script === only)
    .map((script) => scriptTask(host, path, script));
}

function requiredArguments({ usage, run }: Table): string[] {
  const declared = (asString(usage) ?? '').matchAll(/^[ \t]*arg +"?<([\w-]+)>(?![^\n]*default)/gm);
  const templated = asStrings([run].flat())
    .join('\n')
    .matchAll(/\{\{ *arg\( *name *= *["']([\w-]+)["'] *\)/g);
  return [...new Set([...declared, ...templated].map(([, name = '']) => placeholder(name)))];
}

function soleCommand({ platform }: Host, fields: Table): string | undefined {
  const [run, ...others] = [(platform === 'win32' && fields.run_windows) || fields.run].flat();
  const command = others.length || QUALIFIERS.some((key) => key in fields) ? undefined : singleLine(run);
  return command && !/\{[{%#]|^#/.test(command) ? command : undefined;
}

/** Mise merges every file of a folder, so another file may decide what a task of this one runs. */
export const miseTasks: TaskReader = (host, path) => {
  const project = miseProjectOf(host, path);
  const { folder = dirname(path), environment } = project ?? {};
  const mise = project
    ? `mise ${environment ? `-E ${shellWord(environment)} ` : ''}run`
    : `MISE_OVERRIDE_CONFIG_FILENAMES=${shellWord(basename(path))} mise run`;
  const files = project ? miseConfigsIn(host, folder, environment) : [path];
  const configs = files.map((file) => ({ file, values: readTable(host, file, 'toml') }));
  const setting = (key: string) => configs.map(({ values }) => dig(values, 'task_config', key)).find(Boolean);
  const includes = setting('includes') ? asStrings(setting('includes')) : SCRIPT_FOLDERS;
  const script = files.includes(path) ? undefined : path;
  const included = includes.flatMap((name) => includedTasks(host, expandPath(name, host.home, folder), script));
  const all = [...included, ...configs.flatMap(({ file, values }) => tasksOfTable(file, values.tasks))];

  const offered = all.filter((task) => task.path === path || (!script && included.includes(task)));
  const offeredNames = new Set(offered.map(({ name }) => name));
  const winners = new Map<string, MiseTask>();
  for (const task of all) if (!winners.has(task.name)) winners.set(task.name, task);
  const tasks = new Map<string, Task>();
  const add = (name: string, { name: own, fields }: MiseTask) => {
    // Where a script shares its name with another task, mise may run either or both.
    const isContested =
      included.some((task) => task.name === own) && all.filter((task) => task.name === own).length > 1;
    tasks.set(name, {
      name,
      folder,
      summary: [mise, shellWord(name), ...requiredArguments(fields)].join(' '),
      body: isContested || setting('dir') ? undefined : soleCommand(host, fields),
      unlisted: fields.hide === true || !offeredNames.has(own),
    });
  };
  for (const [name, task] of winners) add(name, task);
  for (const task of winners.values())
    for (const alias of asStrings([task.fields.alias ?? task.fields.aliases].flat()))
      if (!tasks.has(alias)) add(alias, task);
  return [...tasks.values()];
};
