import { type Command, Option } from 'commander';
import type { LazyCommandActionFactory } from '../core/commands/declare';
import type { Feature } from '../core/feature';
import { FEATURES } from '../features';

export const lazyActionWithApp: LazyCommandActionFactory =
  (load, name) =>
  async (...args) => {
    const [{ withApp }, actions] = await Promise.all([import('./with-app'), load()]);
    await withApp((app) => actions[name](app, ...(args as never[])));
  };

/** For a command that needs no store, or opens it itself. */
export const lazyActionWithoutApp =
  <Name extends string>(
    load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void> | void>>,
    name: Name,
  ) =>
  async (...args: unknown[]): Promise<void> =>
    (await load())[name](...(args as never[]));

export function addFeatureFlagsToCommand(command: Command): Command {
  const flags = FEATURES.flatMap((feature: Feature) => feature.commands?.flags ?? []);
  for (const { syntax, description, preset } of flags.filter((flag) => flag.command === command.name()))
    command.addOption(preset ? new Option(syntax, description).preset(preset) : new Option(syntax, description));
  return command;
}
