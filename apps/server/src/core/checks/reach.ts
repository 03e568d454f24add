// Whether sessions that the user starts get their View: doctor's checks of the shims and the hook.
import { findHarness, findProgram, type Harness, OWN_HOOK, readText, startsBindery, withTilde } from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../app';
import { installedHookCommand } from '../sessions/hook-entry';
import { sessionHookShellCommand } from '../sessions/hook-install';
import { hookScriptPath, HARNESSES_WITH_SHIM, shimsDir } from '../sessions/scripts';
import { compileView } from '../view/compile';
import { MAY_GUESS_PROJECT } from '../view/place';
import type { DoctorCheck } from './doctor-check';

const ACTIVATE = 'eval "$(bindery activate bash)"';

function checkShims(app: Pick<App, 'host' | 'stateDir'>, installed: readonly Harness[]): DoctorCheck[] {
  const { host } = app;
  const folder = shimsDir(app);
  if (!installed.length) return [];
  if (!host.env.PATH?.split(':').some((one) => host.stat(folder) && host.realpath(one) === host.realpath(folder))) {
    const message = 'not on PATH, so a harness that you start yourself gets no View from them';
    return [
      { subject: 'Shims', state: 'note', message, fix: `Add ${ACTIVATE} to ~/.bashrc, or the like for zsh or fish.` },
    ];
  }
  return installed.map(({ command }): DoctorCheck => {
    const first = findProgram(host, command) ?? join(folder, command);
    const subject = `${command}'s shim`;
    if (startsBindery(host, first)) return { subject, state: 'ok', message: 'comes first on PATH' };
    return {
      subject,
      state: 'broken',
      message: `${withTilde(first, host.home)} comes first on PATH, so plain ${command} gets no View`,
      fix: `Move ${ACTIVATE} below every line that changes PATH.`,
    };
  });
}

function checkHook(app: App, harness: Harness): DoctorCheck[] {
  const path = harness.sessionHook?.file(app.host);
  const text = path && readText(app.host, path);
  const command = typeof text === 'string' ? installedHookCommand(text) : undefined;
  if (!path || command === undefined) return [];
  const subject = `${harness.command}'s hook`;
  if (command !== sessionHookShellCommand(app, harness) || !app.host.stat(hookScriptPath(app))) {
    const fix = `Run "bindery hook install ${harness.id} --yes".`;
    return [{ subject, state: 'broken', message: 'its script is gone, or belongs to another BINDERY_HOME', fix }];
  }
  const { found } = compileView(app, { harness: harness.id, cwd: app.machine.cwd, via: 'hook' }, MAY_GUESS_PROJECT);
  if (found.some(({ reason }) => reason.code === OWN_HOOK))
    return [{ subject, state: 'ok', message: `installed in ${withTilde(path, app.host.home)}` }];
  const fix =
    harness.sessionHook?.trustStep ??
    `Run "bindery explain --all --harness ${harness.id}" to see what switches it off.`;
  return [{ subject, state: 'broken', message: `installed, but ${harness.name} will not run it`, fix }];
}

export function checkShimsAndHooks(app: App): DoctorCheck[] {
  const installed = HARNESSES_WITH_SHIM.filter((harness) => findHarness(app.host, harness));
  return [...checkShims(app, installed), ...HARNESSES_WITH_SHIM.flatMap((harness) => checkHook(app, harness))];
}
