import { withTilde } from '@bindery/engine';
import type { App } from '../core/app';
import { stdoutPaint, printResult } from '../core/commands/output';
import {
  installOrRemoveHook,
  type HookInstallResult,
  sessionHookShellCommand,
  requireHarnessWithHook,
} from '../core/sessions/hook-install';

interface HookOptions {
  readonly yes?: boolean;
  readonly json?: boolean;
}

/** The file's other settings may hold secrets, so only the hook itself is shown. */
function describe(
  app: App,
  asked: 'install' | 'remove',
  { harness: id, path, action, after, written, backup }: HookInstallResult,
) {
  const harness = requireHarnessWithHook(id);
  const { limit, trustStep } = harness.sessionHook;
  const file = withTilde(path, app.machine.home);
  if (action === 'none')
    return [asked === 'install' ? `${file} has Bindery's hook already.` : `${file} has no hook of Bindery's.`];
  const entry = `SessionStart: ${sessionHookShellCommand(app, harness)}`;
  const verbs =
    action === 'install'
      ? ['Would add the hook to', 'Added the hook to']
      : ['Would take the hook out of', 'Took the hook out of'];
  return [
    `${verbs[Number(written)]} ${file}${after === null ? ', which held nothing else and so goes too' : ''}:`,
    action === 'install' ? stdoutPaint.green(`  + ${entry}`) : stdoutPaint.red(`  - ${entry}`),
    ...(action === 'install'
      ? [`It carries text alone, up to ${limit}. "bindery explain --via hook --harness ${id}" shows what it gives.`]
      : []),
    ...(backup ? [`The file as it was is in ${withTilde(backup, app.machine.home)}.`] : []),
    ...(action === 'install' && trustStep ? [stdoutPaint.bold(trustStep)] : []),
    ...(written ? [] : ['Nothing was written. To do it, add --yes.']),
  ];
}

const commandFor = (action: 'install' | 'remove') => (app: App, harness: string, options: HookOptions) => {
  const change = installOrRemoveHook(app, harness, action, options.yes === true);
  const { before: _before, after: _after, ...reply } = change;
  const command = sessionHookShellCommand(app, requireHarnessWithHook(harness));
  printResult(options, { ...reply, command }, () => describe(app, action, change).join('\n'));
};

export const installHookCommand = commandFor('install');
export const removeHookCommand = commandFor('remove');
