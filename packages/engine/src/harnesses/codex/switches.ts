import { basename, dirname, join } from 'node:path';
import { skillFileOf } from '../../catalog/paths';
import { readConfig } from '../../files/config';
import { splitFrontMatter } from '../../files/front-matter';
import { expandPath, followLinks, isInside } from '../../files/paths';
import { readText } from '../../files/text';
import { asList, asString, asTable, dig, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import type { Harness } from '../harness';
import { readCodexConfig } from './config';

/** The rules of `skills.config` that switch a skill off, with the real path of a SKILL.md. */
export const disabledSkills = (host: Host, values: Table): { name?: string; file?: string }[] =>
  asList(dig(values, 'skills', 'config'))
    .map(asTable)
    .filter(({ enabled }) => enabled === false)
    .map(({ name, path }) => ({
      name: asString(name),
      file: typeof path === 'string' ? followLinks(host, expandPath(path, host.home, '/')) : undefined,
    }));

/** Codex's way to keep a skill for the user alone to invoke. */
export const isExplicitOnly = (host: Host, folder: string): boolean =>
  dig(readConfig(host, join(folder, 'agents/openai.yaml'), 'yaml').values, 'policy', 'allow_implicit_invocation') ===
  false;

/** A rule that gives a path stands for the copies of that skill too. */
function nameOf(host: Host, path: string): string | undefined {
  const file = skillFileOf(path);
  const text = readText(host, file);
  return typeof text === 'string'
    ? (asString(splitFrontMatter(text).fields.name) ?? basename(dirname(file)))
    : undefined;
}

export const switches: NonNullable<Harness['switches']> = ({ host, cwd, settings }) => {
  const { values, trust, folders } = readCodexConfig(host, cwd, settings);
  const merged = mergeTables(values, settings, 'join');
  const disabled = disabledSkills(host, merged).map(({ name, file }) => name ?? (file && nameOf(host, file)));
  const distrust = trust === 'untrusted' ? 'this project is marked untrusted' : undefined;
  return {
    projectServers: distrust,
    allSkills: dig(merged, 'skills', 'include_instructions') === false ? 'skills.include_instructions' : undefined,
    skill: (names) => (names.some((name) => disabled.includes(name)) ? 'skills.config' : undefined),
    instructions: (path) => (isInside(path, folders[0] ?? cwd) ? distrust : undefined),
  };
};
