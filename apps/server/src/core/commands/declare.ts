// What the CLI and the features declare their commands with.
import { type Command, InvalidArgumentError } from 'commander';
import type { App } from '../app';

export const JSON_OPTION = ['--json', 'print the HTTP shape'] as const;
export const HARNESS_OPTION = ['--harness <id>', "use this harness instead of the Profile's"] as const;
export const PROFILE_OPTION = ['--profile <id>', 'the Profile (default: coder)'] as const;
export const PROJECT_OPTION = ['--project <id>', 'act on this project instead of the current folder'] as const;

export const wholeNumberParser = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

export type SubcommandAdder = (usage: string, description: string, ...examples: string[]) => Command;

/**
 * Names the function that a command runs. It is called with the open App, and then the command's arguments and options.
 * Its file is loaded only when it runs, since Bindery starts before every agent session.
 */
export type LazyCommandActionFactory = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (app: App, ...args: never[]) => Promise<void> | void>>,
  name: Name,
) => (...args: unknown[]) => Promise<void>;

export type CommandGroupDeclarer = (command: SubcommandAdder, action: LazyCommandActionFactory) => void;

export const subcommandAdderFor =
  (parent: Command): SubcommandAdder =>
  (usage, description, ...examples) => {
    const lines = examples.map((example) => `  ${example.includes('bindery ') ? '' : 'bindery '}${example}`);
    return parent
      .command(usage)
      .description(description)
      .addHelpText('after', lines.length ? `\nExamples:\n${lines.join('\n')}` : '');
  };

/** For an option that may be given several times. */
export const collectRepeatedOption = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const withJsonOption =
  (command: SubcommandAdder): SubcommandAdder =>
  (...declaration) =>
    command(...declaration).option(...JSON_OPTION);

/** Declares commands that act as one Profile in one project. */
export const withProfileAndProjectOptions =
  (command: SubcommandAdder): SubcommandAdder =>
  (...declaration) =>
    command(...declaration)
      .option(...PROFILE_OPTION)
      .option(...HARNESS_OPTION)
      .option(...PROJECT_OPTION)
      .option(...JSON_OPTION);
