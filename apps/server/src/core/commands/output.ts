import type { z } from 'zod';
import { documentWithoutLineNumbers } from '../../sources/document';
import { validateDocument } from '../../sources/validate';
import type { App } from '../app';
import { type TerminalPainter, createTerminalPainter, stripControlChars } from '../text/terminal';
import type { ProjectOrFolderRequest } from '../view/request';
import { print, usesColour } from './stdout';

export { print };

export const painterForStream = (stream: 'stdout' | 'stderr'): TerminalPainter =>
  createTerminalPainter(usesColour(stream));

export const stdoutPaint = painterForStream('stdout');

/** The HTTP shape with `--json`, and otherwise what `asText` makes of it. */
export const formatResult = <Value>(
  { json }: { json?: boolean },
  value: Value,
  asText: (value: Value) => string,
): string => (json ? JSON.stringify(value, null, 2) : asText(value));

export function printResult<Value>(options: { json?: boolean }, value: Value, asText: (value: Value) => string): void {
  print(formatResult(options, value, asText));
}

/** Arguments get the checks that a request's body does. */
export const validateCommandOptions = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> =>
  validateDocument(schema, documentWithoutLineNumbers(value));

/** Commands act on the current folder, unless told otherwise. */
export const placeRequestFromOptions = (
  { machine }: Pick<App, 'machine'>,
  { project }: { project?: string },
): ProjectOrFolderRequest => (project === undefined ? { cwd: machine.cwd } : { project });

/** On stderr, so that stdout holds only the answer. */
export const printProgressToStderr = (text: string): void =>
  console.error(painterForStream('stderr').dim(`bindery: ${stripControlChars(text)}`));

export interface ProjectOption {
  readonly project?: string;
  readonly json?: boolean;
}

export interface ProfileAndProjectOptions extends ProjectOption {
  readonly profile?: string;
  readonly harness?: string;
}

export const viewRequestFromOptions = (app: Pick<App, 'machine'>, options: ProfileAndProjectOptions) => ({
  profile: options.profile,
  harness: options.harness,
  ...placeRequestFromOptions(app, options),
});
