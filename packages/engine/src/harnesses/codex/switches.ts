import { basename, dirname, join } from 'node:path';
import { skillFileOf } from '../../catalog/paths';
import { splitFrontMatter } from '../../files/front-matter';
import { expandPath, followLinks, isInside } from '../../files/paths';
import { readText } from '../../files/text';
import { asList, asString, asTable, dig, isTable, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import type { Harness } from '../harness';
import { readCodexConfig } from './config';
import { readCodexFile } from './files';

/** The rules of `skills.config`, with the real path of a SKILL.md. The last one that names a skill decides. */
export const skillRules = (host: Host, values: Table): { name?: string; file?: string; isOff: boolean }[] =>
  asList(dig(values, 'skills', 'config'))
    .map(asTable)
    .map(({ name, path, enabled }) => ({
      isOff: enabled === false,
      name: asString(name),
      file: typeof path === 'string' ? followLinks(host, expandPath(path, host.home, '/')) : undefined,
    }));

/** Codex's way to keep a skill for the user alone to invoke. */
export function isExplicitOnly(host: Host, folder: string): boolean {
  const { interface: looks, policy } = readCodexFile(host, join(folder, 'agents/openai.yaml'), 'yaml').values;
  // Codex drops the whole file if one part has the wrong shape.
  return isTable(looks ?? {}) && dig(policy, 'allow_implicit_invocation') === false;
}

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
  const isOff = new Map(
    skillRules(host, merged).map((rule) => [rule.name ?? (rule.file && nameOf(host, rule.file)), rule.isOff]),
  );
  const distrust = trust === 'untrusted' ? 'this project is marked untrusted' : undefined;
  return {
    projectServers: distrust,
    allSkills: dig(merged, 'skills', 'include_instructions') === false ? 'skills.include_instructions' : undefined,
    skill: (names) => (names.some((name) => isOff.get(name)) ? 'skills.config' : undefined),
    instructions: (path) => (isInside(path, folders[0] ?? cwd) ? distrust : undefined),
  };
};
