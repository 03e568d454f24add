import { basename, dirname, join } from 'node:path';
import { readConfig } from '../files/config';
import { expandGlob } from '../files/glob';
import { ancestors } from '../files/paths';
import { readText } from '../files/text';
import { asString, asTable, dig, unique } from '../files/values';
import type { Host } from '../host';
import type { TaskReader } from './task';

const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};

const singleLine = (value: unknown) => {
  const text = asString(value)?.trim();
  return text && !text.includes('\n') ? text : undefined;
};

export const packageScripts: TaskReader = (host, path) => {
  const { state, values } = readConfig(host, path, 'json');
  if (state === 'broken') return undefined;
  const locked = ancestors(dirname(path)).flatMap((folder) =>
    Object.entries(LOCKFILES).flatMap(([name, runner]) => (host.stat(join(folder, name)) ? runner : [])),
  );
  const runner = /^(npm|pnpm|yarn|bun)@/.exec(asString(values.packageManager) ?? '')?.[1] ?? locked[0] ?? 'npm';
  // `bun test` is Bun's own test runner, not the script.
  const verb = (name: string) => (['test', 'start'].includes(name) && runner !== 'bun' ? '' : 'run ');
  return Object.entries(asTable(values.scripts)).map(([name, body]) => ({
    name,
    summary: `${runner} ${verb(name)}${name}`,
    body: singleLine(body),
  }));
};

export const miseTasks: TaskReader = (host, path) => {
  const { state, values } = readConfig(host, path, 'toml');
  if (state === 'broken') return undefined;
  return Object.entries(asTable(values.tasks)).map(([name, task]) => ({
    name,
    summary: `mise run ${name}`,
    body: singleLine(dig(task, 'run') ?? task),
  }));
};

/** A file's text, followed by that of the files which it includes by plain name or glob. */
function withIncludes(host: Host, path: string, text: string, include: RegExp): string {
  const texts = new Map([[path, text]]);
  for (const own of texts.values())
    for (const [, names = ''] of own.matchAll(include))
      for (const file of names.split(/\s+/).flatMap((name) => expandGlob(host, dirname(path), name))) {
        const included = texts.size < 100 && !texts.has(file) ? readText(host, file) : undefined;
        if (typeof included === 'string') texts.set(file, included);
      }
  return [...texts.values()].join('\n');
}

/** The recipe's only line, if it has just one. */
const bodyOf = (recipe: string) => singleLine(recipe.replace(/^\s*[@-]/, ''));

export const makeTargets: TaskReader = (host, path, own) => {
  const text = withIncludes(host, path, own, /^-?s?include[ \t]+(.*)/gm)
    .replace(/\\\n\s*/g, ' ')
    .replace(/^define\b[^]*?^endef/gm, '');
  const command = /^(GNU)?makefile$/i.test(basename(path)) ? 'make' : `make -f ${basename(path)}`;
  const rules = [...text.matchAll(/^([^\s:=#][^:=#\n]*)::?(?![:=])[^=#;\n]*(?:[#;].*)?$((?:\n\t.*)*)/gm)];
  const targets = rules
    .flatMap(([, names = '', recipe = '']) =>
      names
        .trim()
        .split(/\s+/)
        .map((name) => ({ name, recipe })),
    )
    .filter(({ name }) => !/^\.|[%$()]/.test(name));
  return unique(targets.map(({ name }) => name)).map((name) => ({
    name,
    summary: `${command} ${name}`,
    body: bodyOf(targets.findLast((target) => target.name === name && target.recipe)?.recipe ?? ''),
  }));
};

export const justRecipes: TaskReader = (host, path, own) => {
  const text = withIncludes(host, path, own, /^import\??\s+['"](.*)['"]/gm);
  const recipes = [
    ...text.matchAll(/^@?([A-Za-z_][\w-]*)(?:[ \t](?:[^:\n'"]|'[^'\n]*'|"[^"\n]*")*)?:(?!=).*((?:\n[ \t].*)*)/gm),
  ];
  const aliases = [...text.matchAll(/^alias\s+([\w-]+)\s*:=/gm)];
  return [...recipes, ...aliases].map(([, name = '', recipe = '']) => ({
    name,
    summary: `just ${name}`,
    body: bodyOf(recipe),
  }));
};
