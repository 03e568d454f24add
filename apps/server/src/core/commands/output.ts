import type { z } from 'zod';
import { documentWithoutLineNumbers } from '../../sources/document';
import { validateDocument } from '../../sources/validate';
import type { App } from '../app';
import { type TerminalPainter, createTerminalPainter, stripControlChars } from '../text/terminal';
import type { ProjectOrFolderRequest } from '../view/request';
import { isTerminal, writeToStdout } from './stdout';

export function painterForStream(stream: 'stdout' | 'stderr'): TerminalPainter {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return createTerminalPainter(
    !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream) && TERM !== 'dumb'),
  );
}

export const stdoutPaint = painterForStream('stdout');

export const print = (text: string): void => writeToStdout(text.endsWith('\n') ? text : `${text}\n`);

/** Prints the HTTP shape with `--json`, and otherwise what `asText` makes of it. */
export function printResult<Value>({ json }: { json?: boolean }, value: Value, asText: (value: Value) => string): void {
  print(json ? JSON.stringify(value, null, 2) : asText(value));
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
