// What `copilot --acp` needs in order to behave as a launch with a prompt does.
import { diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import { checkoutOf } from '../../files/git';
import { asString, asText, dig } from '../../files/values';
import { type AcpDialect, startAcpReader } from '../acp/reader';
import type { AcpDialogue } from '../dialogue';
import type { Run } from '../harness';
import { noteServerDown } from '../progress';
import { readCopilotArguments } from './command-line';
import { DENIAL_FIX } from './events';
import { isTrusted, projectSettings } from './home';

export const dialect: AcpDialect = {
  fix: DENIAL_FIX,
  refusal: /^Permission (to run this tool was )?denied/i,
  toolOf: ({ kind, title }) => asString(dig({ execute: 'bash', other: title }, asText(kind))),
  remarkIn(text) {
    if (text.startsWith('Error: ')) return 'error';
    return /^(Info|Warning): /.test(text) ? 'notice' : undefined;
  },
  readCommandReply(text, progress) {
    for (const [, name, status = ''] of text.matchAll(/^- (\S+) \((failed|needs.auth)[^)\n]*\)/gm))
      noteServerDown(progress, name, status);
  },
};

/** In this mode Copilot runs a repository's hooks whether or not the folder is trusted. */
function reportUntrustedHooks({ host, cwd, report }: Run): void {
  if (isTrusted(host, cwd, 'hooks')) return;
  const root = checkoutOf(host, cwd).root;
  // Any file counts, since one that Bindery reads no command from may still hold a hook of another type.
  const [path] = [
    ...host.list(join(root, '.github/hooks')).map((name) => join(root, '.github/hooks', name)),
    ...projectSettings(host, cwd).flatMap(({ path, values }) => (values.hooks ? path : [])),
  ];
  if (path)
    report.add(
      diagnostic('permissions-unsupported', {
        message:
          'Copilot cannot ask for permission here: its ACP mode would run the hooks of a folder that you have not trusted.',
        fix: 'Run copilot in that folder once and trust it, or launch with permissions: deny.',
        location: { path },
      }),
    );
}

/** `args` is the whole command line. This mode ignores --add-dir and --agent, and names a server that is down only when asked. */
export function planAcp(args: readonly string[], run: Run): AcpDialogue {
  reportUntrustedHooks(run);
  const { cwd, resume } = run;
  const folders = args.flatMap((arg, index) =>
    args[index - 1] === '--add-dir' ? arg : (/^--add-dir=(.*)/s.exec(arg)?.[1] ?? []),
  );
  const commands = [...folders.map((folder) => `/add-dir ${folder}`), '/mcp list'];
  const agent = readCopilotArguments(args).valueOf('--agent');
  const options = agent ? [{ configId: 'agent', value: agent }] : [];
  return { protocol: 'acp', cwd, resume, options, commands, explainsDenials: true, reader: startAcpReader(dialect) };
}
