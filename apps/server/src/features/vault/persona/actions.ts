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

const fileText = ({ machine }: Pick<App, 'machine'>, { path, text, tokens }: PersonaFile) =>
  [
    `${paint.bold(stripControlChars(withTilde(path, machine.home)))}  ${paint.dim(text ? plural(tokens, 'token') : 'not written yet')}`,
    ...(text ? indented(text) : []),
  ].join('\n');

export const personaShowCommand = (app: App, options: ViewerOptions): void =>
  printResult(
    options,
    { items: readPersona(app, viewerFrom(app, options)), next: null },
    ({ items }) => items.map((file) => fileText(app, file)).join('\n') || 'This Profile has no persona.',
  );

export const personaAddCommand = (app: App, part: PersonaPart, text: string, options: ViewerOptions): void =>
  printResult(options, writePersona(app, part, { text, ...viewerFrom(app, options) }), (file) => fileText(app, file));
