import { type Diagnostic, diagnostic, plural } from '@bindery/schema';
import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { withTilde } from '../../files/paths';
import { asStrings, dig } from '../../files/values';
import { claudeHome, readState } from '../../harnesses/claude/home';
import { lineOfKeys, type SetupContext, textOf } from './context';

/** Claude Code applies a project's allow rules only once the repository itself is trusted. */
export function checkAllowRules({ host, harness, cwd }: SetupContext): Diagnostic[] {
  if (harness.id !== 'claude' || join(cwd, '.claude') === claudeHome(host)) return [];
  const path = join(cwd, '.claude/settings.json');
  const rules = asStrings(dig(readConfig(host, path, 'json').values, 'permissions', 'allow'));
  if (!rules.length) return [];
  const { file, project } = readState(host, cwd);
  if (file.state === 'broken' || project.hasTrustDialogAccepted === true) return [];
  return [
    diagnostic('allow-rules-ignored', {
      message: `A headless Claude Code ignores the ${plural(rules.length, 'allow rule')} in ${withTilde(path, host.home)}, since this folder is not trusted.`,
      fix: 'Start claude here once and accept its trust dialog. In CI, pass the rules with --allowedTools.',
      location: { path, line: lineOfKeys(textOf(host, path), 'permissions', 'allow') },
    }),
  ];
}
