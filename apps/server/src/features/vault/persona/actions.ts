import { withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  indentLines,
  stdoutPaint,
  printResult,
  stripControlChars,
  viewRequestFromOptions,
  type ProfileAndProjectOptions,
} from '../../../core';
import { type PersonaFile, readPersona, writePersona } from './edit';
import type { PersonaPart } from './files';

const fileText = ({ machine }: Pick<App, 'machine'>, { path, text, tokens, readOnlyBecause }: PersonaFile) =>
  [
    `${stdoutPaint.bold(stripControlChars(withTilde(path, machine.home)))}  ${stdoutPaint.dim(text ? plural(tokens, 'token') : 'not written yet')}`,
    ...(text ? indentLines(text) : []),
    ...(readOnlyBecause ? [stdoutPaint.dim(stripControlChars(readOnlyBecause))] : []),
  ].join('\n');

function addedText(app: Pick<App, 'machine'>, file: PersonaFile & { copiedFrom?: string }): string {
  const remarks = [
    file.copiedFrom &&
      `This file is new. It began as a copy of ${withTilde(file.copiedFrom, app.machine.home)}, which is unchanged.`,
    file.sharedWith.length > 0 && `It also reaches ${file.sharedWith.join(', ')}.`,
  ];
  return [fileText(app, file), ...remarks.flatMap((one) => (one ? stripControlChars(one) : []))].join('\n');
}

export const personaShowCommand = (app: App, options: ProfileAndProjectOptions): void =>
  printResult(
    options,
    { items: readPersona(app, viewRequestFromOptions(app, options)), next: null },
    ({ items }) => items.map((file) => fileText(app, file)).join('\n') || 'This Profile has no persona.',
  );

export const personaAddCommand = (app: App, part: PersonaPart, text: string, options: ProfileAndProjectOptions): void =>
  printResult(options, writePersona(app, part, { text, ...viewRequestFromOptions(app, options) }), (file) =>
    addedText(app, file),
  );
