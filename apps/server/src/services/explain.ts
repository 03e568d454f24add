import { answersTo, type Catalog } from '@bindery/engine';
import { type Diagnostic, splitKey, type View } from '@bindery/schema';
import { viewById } from '../db/launches';
import { notFound, Refusal } from '../refusal';
import { type Reader, viewFor } from './access';
import type { App } from './app';
import { compileView, type ExplainRequest } from './compile';

/** The items that answer to `name`, or the native files. With `chain`, also what those items bring along. */
function narrowTo(name: string, view: View, catalog: Catalog, chain: boolean | undefined): View {
  const items = view.items.filter(({ key }) => answersTo(name, key));
  for (const parent of chain ? items : [])
    items.push(
      ...view.items.filter((item) => !items.includes(item) && item.provenance.some(({ via }) => via === parent.key)),
    );
  const native = view.native.filter(
    ({ path, kind, name: own }) =>
      path.endsWith(`/${name.replace(/^[~.]?\//, '')}`) || (kind === 'mcp' && own === name),
  );
  const concerns = ({ item, location }: Diagnostic) =>
    items.some(({ key }) => key === item) || native.some(({ path }) => path === location?.path);
  if (items.length + native.length) return { ...view, items, native, diagnostics: view.diagnostics.filter(concerns) };

  const keys = [...view.items.map(({ key }) => key), ...catalog.byKey.keys()];
  const known = name.includes(':') ? keys : keys.map((key) => splitKey(key).id);
  throw notFound('item', name, {
    known,
    field: 'item',
    fix: "Give a key such as resource:ID, an id, or a native file's name.",
  });
}

export async function explainView(
  app: App,
  request: ExplainRequest & { chain?: boolean },
  reader: Reader,
): Promise<View> {
  const { view } = await compileView(app, request, { trusted: reader.trusted, guess: true });
  return viewFor(
    reader,
    request.item === undefined ? view : narrowTo(request.item, view, app.catalog.current, request.chain),
  );
}

export function requireView(app: App, viewId: string): View {
  const view = viewById(app.db, viewId);
  if (view) return view;
  throw new Refusal(404, {
    code: 'view-unknown',
    message: `There is no stored View "${viewId}".`,
    fix: "Use a launch record's viewId.",
  });
}
