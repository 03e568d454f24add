import type { Settings } from '@bindery/schema';
import type { Harness } from './harness';
import { readArguments } from './invocation';

// For harnesses that take no settings for one launch: a Profile's `native` settings are their long flags.

/** A flag that the user gives too would come twice, which only a list of rules may. Theirs wins. */
export function asFlags(settings: Settings, ownArgs: readonly string[] = []): string[] {
  const given = readArguments(ownArgs, []);
  return Object.entries(settings)
    .filter(([name, values]) => Array.isArray(values) || /deny|exclude|policy/.test(name) || !given.has(`--${name}`))
    .flatMap(([name, values]) =>
      [values]
        .flat()
        .filter((value) => value !== false)
        .map((value) => (value === true ? `--${name}` : `--${name}=${String(value)}`)),
    );
}

export const checkFlags: NonNullable<Harness['checkSettings']> = (settings) =>
  Object.entries(settings)
    .filter(
      ([name, values]) => !/^[a-z][\w-]*$/i.test(name) || [values].flat().some((value) => typeof value === 'object'),
    )
    .map(([name]) => ({
      path: [name],
      message: "This harness's settings are its flags, and this is none.",
      fix: 'Write a flag without its dashes, with true, a value or a list.',
    }));
