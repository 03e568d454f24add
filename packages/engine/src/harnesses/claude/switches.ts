import { basename } from 'node:path';
import { matchesGlob } from '../../files/glob';
import { asStrings, asText, dig } from '../../files/values';
import type { Harness } from '../harness';
import { readSettings } from './home';

export const switches: NonNullable<Harness['switches']> = ({ host, cwd, settings }) => {
  const { values, instructionFiles } = readSettings(host, cwd, settings);
  const denied = asStrings(dig(values, 'permissions', 'deny'));
  const isHidden = (name: string) =>
    ['off', 'user-invocable-only'].includes(asText(dig(values, 'skillOverrides', name)));
  const isDenied = (name: string) => denied.some((rule) => /^Skill\((.*?)[ :]?\*?\)$/.exec(rule)?.[1] === name);
  return {
    skill(names) {
      if (names.some(isHidden)) return 'skillOverrides';
      return names.some(isDenied) ? 'a deny rule' : undefined;
    },
    instructions(path) {
      if (asStrings(values.claudeMdExcludes).some((glob) => matchesGlob(path, glob))) return 'claudeMdExcludes';
      const isRefused =
        instructionFiles === 'managed-only' || (instructionFiles === 'claude-md' && basename(path) === 'AGENTS.md');
      return isRefused ? 'instructionFiles' : undefined;
    },
  };
};
