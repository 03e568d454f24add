import { withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  indented,
  paint,
  printResult,
  stripControlChars,
  viewerFrom,
  type ViewerOptions,
} from '../../../core';
import { type PersonaFile, readPersona, writePersona } from './edit';
import type { PersonaPart } from './files';

const fileText = ({ machine }: Pick<App, 'machine'>, { path, text, tokens, readOnlyBecause }: PersonaFile) =>
  [
    `${paint.bold(stripControlChars(withTilde(path, machine.home)))}  ${paint.dim(text ? plural(tokens, 'token') : 'not written yet')}`,
    ...(text ? indented(text) : []),
    ...(readOnlyBecause ? [paint.dim(stripControlChars(readOnlyBecause))] : []),
  ].join('\n');

function addedText(app: Pick<App, 'machine'>, file: PersonaFile & { copiedFrom?: string }): string {
  const remarks = [
    file.copiedFrom &&
      `This file is new. It began as a copy of ${withTilde(file.copiedFrom, app.machine.home)}, which is unchanged.`,
    file.sharedWith.length > 0 && `It also reaches ${file.sharedWith.join(', ')}.`,
  ];
  return [fileText(app, file), ...remarks.flatMap((one) => (one ? stripControlChars(one) : []))].join('\n');
}

export const personaShowCommand = (app: App, options: ViewerOptions): void =>
  printResult(
    options,
    { items: readPersona(app, viewerFrom(app, options)), next: null },
    ({ items }) => items.map((file) => fileText(app, file)).join('\n') || 'This Profile has no persona.',
  );

export const personaAddCommand = (app: App, part: PersonaPart, text: string, options: ViewerOptions): void =>
  printResult(options, writePersona(app, part, { text, ...viewerFrom(app, options) }), (file) => addedText(app, file));
