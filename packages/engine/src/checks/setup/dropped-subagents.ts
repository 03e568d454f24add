import { type Diagnostic, diagnostic } from '@bindery/schema';
import { withTilde } from '../../files/paths';
import { lineOfFault } from '../../native/dropped';
import { type SetupContext, textOf } from './context';

/** Claude Code's folder may hold a README too, so only a file with front matter was meant as a subagent. */
export const checkDroppedSubagents = ({ host, harness, found }: SetupContext): Diagnostic[] =>
  found
    .filter(({ plugin, reason }) => harness.id === 'claude' && !plugin && reason.code === 'subagent-invalid')
    .filter(({ path }) => textOf(host, path).startsWith('---'))
    .map(({ path, reason }) =>
      diagnostic('subagent-invalid', {
        message: `${harness.name} skips the subagent ${withTilde(path, host.home)}: ${reason.message}.`,
        fix: 'Give it a plain name and a description, with each value in quotes on one line.',
        location: { path, line: lineOfFault(host, path, reason.message) },
      }),
    );
