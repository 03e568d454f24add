import { basename, join } from 'node:path';
import { matchesGlob } from '../../files/glob';
import { asStrings, asText, dig } from '../../files/values';
import { isOn } from '../../files/variables';
import type { Host } from '../../host';
import type { Harness } from '../harness';
import { readSettings } from './home';

/** `//` starts at the file system's root and `~/` at home. A pattern without a slash matches at any depth. */
function globOfReadRule({ home }: Host, cwd: string, rule: string): string | undefined {
  const pattern = /^Read\((.+)\)$/.exec(rule)?.[1];
  if (pattern === undefined) return undefined;
  if (pattern.startsWith('//')) return pattern.slice(1);
  if (pattern.startsWith('~/')) return join(home, pattern.slice(2));
  return join(cwd, pattern.includes('/') ? '' : '**', pattern);
}

export const switches: NonNullable<Harness['switches']> = ({ host, cwd, settings }) => {
  const { values, instructionFiles } = readSettings(host, cwd, settings);
  const denied = asStrings(dig(values, 'permissions', 'deny'));
  const isHidden = (name: string) =>
    ['off', 'user-invocable-only'].includes(asText(dig(values, 'skillOverrides', name)));
  const isDenied = (name: string) => denied.some((rule) => /^Skill\((.*?)[ :]?\*?\)$/.exec(rule)?.[1] === name);
  const unreadable = denied.flatMap((rule) => globOfReadRule(host, cwd, rule) ?? []);
  return {
    allSkills: denied.includes('Skill') ? 'a deny rule' : undefined,
    file: (path) =>
      unreadable.some((glob) => matchesGlob(path, glob) || matchesGlob(path, `${glob}/**`)) ? 'a deny rule' : undefined,
    skill(names) {
      if (names.some(isHidden)) return 'skillOverrides';
      return names.some(isDenied) ? 'a deny rule' : undefined;
    },
    instructions(path) {
      if (isOn(host, 'CLAUDE_CODE_DISABLE_CLAUDE_MDS')) return 'CLAUDE_CODE_DISABLE_CLAUDE_MDS';
      if (asStrings(values.claudeMdExcludes).some((glob) => matchesGlob(path, glob))) return 'claudeMdExcludes';
      const isRefused =
        instructionFiles === 'managed-only' || (instructionFiles === 'claude-md' && basename(path) === 'AGENTS.md');
      return isRefused ? 'instructionFiles' : undefined;
    },
  };
};
