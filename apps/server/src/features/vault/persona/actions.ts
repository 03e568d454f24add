import { withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  indented,
  paint,
  report,
  stripControlChars,
  viewerFrom,
  type ViewerOptions,
  withApp,
} from '../../../core';
import { type PersonaFile, readPersona, writePersona } from './edit';
import type { Part } from './files';

const fileText = ({ machine }: App, { path, text, tokens }: PersonaFile) =>
  [
    `${paint.bold(stripControlChars(withTilde(path, machine.home)))}  ${paint.dim(text ? plural(tokens, 'token') : 'not written yet')}`,
    ...(text ? indented(text) : []),
  ].join('\n');

export const show = (options: ViewerOptions): Promise<void> =>
  withApp(async (app) =>
    report(
      options,
      { items: await readPersona(app, viewerFrom(app, options)), next: null },
      ({ items }) => items.map((file) => fileText(app, file)).join('\n') || 'This Profile has no persona.',
    ),
  );

export const add = (part: Part, text: string, options: ViewerOptions): Promise<void> =>
  withApp(async (app) =>
    report(options, await writePersona(app, part, { text, ...viewerFrom(app, options) }), (file) =>
      fileText(app, file),
    ),
  );
