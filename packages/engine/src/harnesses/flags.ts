import type { Settings } from '@bindery/schema';
import type { Harness } from './harness';

// For harnesses that take no settings for one launch: a Profile's `native` settings are their long flags.

export const asFlags = (settings: Settings): string[] =>
  Object.entries(settings).flatMap(([name, values]) =>
    [values]
      .flat()
      .filter((value) => value !== false)
      .map((value) => (value === true ? `--${name}` : `--${name}=${String(value)}`)),
  );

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
