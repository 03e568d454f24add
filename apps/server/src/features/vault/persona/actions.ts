import { withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import { paint, report, viewer, type ViewerOptions, withApp } from '../../../core/commands/output';
import type { App } from '../../../core/app';
import { indented, inert } from '../../../core/text/terminal';
import { type PersonaFile, readPersona, writePersona } from './edit';
import type { Part } from './files';

const fileText = ({ machine }: App, { path, text, tokens }: PersonaFile) =>
  [
    `${paint.bold(inert(withTilde(path, machine.home)))}  ${paint.dim(text ? plural(tokens, 'token') : 'not written yet')}`,
    ...(text ? indented(text) : []),
  ].join('\n');

export const show = (options: ViewerOptions): Promise<void> =>
  withApp(async (app) =>
    report(
      options,
      { items: await readPersona(app, viewer(app, options)), next: null },
      ({ items }) => items.map((file) => fileText(app, file)).join('\n') || 'This Profile has no persona.',
    ),
  );

export const add = (part: Part, text: string, options: ViewerOptions): Promise<void> =>
  withApp(async (app) =>
    report(options, await writePersona(app, part, { text, ...viewer(app, options) }), (file) => fileText(app, file)),
  );
