import { basename } from 'node:path';
import { dig } from '../../files/values';
import { isOn } from '../../files/variables';
import type { Harness } from '../harness';
import { mergeConfig, readOpenCodeConfig } from './config';
import { actionFor, rulesIn } from './permissions';

export const switches: NonNullable<Harness['switches']> = ({ host, cwd, settings }) => {
  const rules = rulesIn(dig(mergeConfig(readOpenCodeConfig(host, cwd).values, settings), 'permission', 'skill'));
  // Denying every skill is a choice about OpenCode, and not about any one of them.
  const named = rules.filter(([pattern]) => pattern !== '*');
  const refusesClaude = isOn(host, 'OPENCODE_DISABLE_CLAUDE_CODE', 'OPENCODE_DISABLE_CLAUDE_CODE_PROMPT');
  return {
    skill: (names) => (names.some((name) => actionFor(named, name) === 'deny') ? 'permission.skill' : undefined),
    instructions: (path) =>
      refusesClaude && (basename(path).startsWith('CLAUDE.') || path.includes('/.claude/'))
        ? 'OPENCODE_DISABLE_CLAUDE_CODE'
        : undefined,
  };
};
