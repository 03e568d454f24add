import { withTilde } from '@bindery/engine';
import {
  type App,
  type TableCell,
  stdoutPaint,
  printResult,
  stripControlChars,
  formatTableOrEmptyMessage,
  printProgressToStderr,
  validateCommandOptions,
  viewRequestFromOptions,
  type ProfileAndProjectOptions,
} from '../../core';
import { addBase, listBases, rebuildBase, removeBase } from './manage';
import { type BaseSession, NewBase } from './schema';
import { MANAGED_BASE_ALIAS } from './store';

type Options = ProfileAndProjectOptions & { readonly force?: boolean };

function basesText({ machine }: Pick<App, 'machine'>, bases: readonly BaseSession[]): string {
  const rows = bases.map(({ alias, managed, state, profile, harness, project, cwd, changes, error }): TableCell[] => [
    alias,
    [
      state,
      {
        fresh: stdoutPaint.green,
        stale: stdoutPaint.yellow,
        building: stdoutPaint.cyan,
        failed: stdoutPaint.red,
        unknown: stdoutPaint.dim,
      }[state],
    ],
    `${profile} on ${harness} in ${project ?? withTilde(cwd, machine.home)}`,
    [managed ? 'managed' : 'local to this machine', stdoutPaint.dim],
    error?.message ?? changes.join(', '),
  ]);
  return formatTableOrEmptyMessage(rows, 'There is no base yet. Try: bindery run coder --base default');
}

export const baseListCommand = (app: App, options: Options): void =>
  printResult(options, { items: listBases(app), next: null }, ({ items }) => basesText(app, items));

export const baseAddCommand = (app: App, from: string, alias: string, options: Options): void =>
  printResult(
    options,
    addBase(app, validateCommandOptions(NewBase, { from, alias, ...viewRequestFromOptions(app, options) })),
    (base) => basesText(app, [base]),
  );

export async function baseRefreshCommand(app: App, alias: string | undefined, options: Options): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void app.runs.stopAll());
  printResult(
    options,
    await rebuildBase(app, alias ?? MANAGED_BASE_ALIAS, viewRequestFromOptions(app, options), printProgressToStderr),
    (base) => basesText(app, [base]),
  );
}

export function baseRemoveCommand(app: App, alias: string, options: Options): void {
  removeBase(app, alias, { ...viewRequestFromOptions(app, options), force: options.force });
  printResult(options, { alias }, () =>
    stripControlChars(`The base ${alias} is forgotten. Its session stays with the harness.`),
  );
}
