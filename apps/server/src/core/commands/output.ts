import type { z } from 'zod';
import { withoutLineNumbers } from '../../sources/document';
import { validate } from '../../sources/validate';
import type { App } from '../app';
import { type Paint, paintFor, stripControlChars } from '../text/terminal';
import type { PlaceRequest } from '../view/request';
import { isTerminal, writeOut } from './stdout';

export function paintOf(stream: 'stdout' | 'stderr'): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return paintFor(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream) && TERM !== 'dumb'));
}

export const paint = paintOf('stdout');

export const print = (text: string): void => writeOut(text.endsWith('\n') ? text : `${text}\n`);

/** Prints the HTTP shape with `--json`, and otherwise what `asText` makes of it. */
export function printResult<Value>({ json }: { json?: boolean }, value: Value, asText: (value: Value) => string): void {
  print(json ? JSON.stringify(value, null, 2) : asText(value));
}

/** Arguments get the checks that a request's body does. */
export const validateOptions = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> =>
  validate(schema, withoutLineNumbers(value));

/** Commands act on the current folder, unless told otherwise. */
export const placeFrom = ({ machine }: Pick<App, 'machine'>, { project }: { project?: string }): PlaceRequest =>
  project === undefined ? { cwd: machine.cwd } : { project };

/** On stderr, so that stdout holds only the answer. */
export const printProgress = (text: string): void =>
  console.error(paintOf('stderr').dim(`bindery: ${stripControlChars(text)}`));

export interface PlaceOptions {
  readonly project?: string;
  readonly json?: boolean;
}

export interface ViewerOptions extends PlaceOptions {
  readonly profile?: string;
  readonly harness?: string;
}

export const viewerFrom = (app: Pick<App, 'machine'>, options: ViewerOptions) => ({
  profile: options.profile,
  harness: options.harness,
  ...placeFrom(app, options),
});
