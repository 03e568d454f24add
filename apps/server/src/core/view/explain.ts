import type { RecordedView } from '@bindery/engine';
import type { View } from '@bindery/schema';
import { viewById } from '../../db/launches';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { type PrivateTextAccess, withholdPrivateViewText } from './access';
import { compileView } from './compile';
import { filterViewByItemName } from './narrow';
import type { ExplainRequest } from './request';

export function explainView(app: App, request: ExplainRequest & { chain?: boolean }, reader: PrivateTextAccess): View {
  const { view } = compileView(app, request, { trusted: reader.trusted, guess: true });
  // Narrowed afterwards, so that neither a match nor a suggestion gives away a name that needs the token.
  const readable = withholdPrivateViewText(reader, view);
  return request.item === undefined
    ? readable
    : filterViewByItemName(request.item, readable, app.catalog.current, request.chain);
}

export function requireStoredView(app: Pick<App, 'db'>, viewId: string): RecordedView {
  const view = viewById(app.db, viewId);
  if (view) return view;
  throw new UserError('not-found', {
    code: 'view-unknown',
    message: `There is no stored View "${viewId}".`,
    fix: "Use a launch record's viewId.",
  });
}
