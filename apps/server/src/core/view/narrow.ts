import { answersTo, type Catalog } from '@bindery/engine';
import { type Diagnostic, isBroughtBy, nativeCopyOf, type NativeFile, splitKey, type View } from '@bindery/schema';
import { notFoundError } from '../../system/user-error';

/** A plugin answers without its marketplace, and what it brings without the plugin's name. */
function namesOf({ kind, name, plugin }: NativeFile): string[] {
  if (!name) return [];
  if (kind === 'plugin') return [name, name.replace(/@[^@]*$/, '')];
  return plugin ? [name, name.slice(name.lastIndexOf(':') + 1)] : [name];
}

const keysOf = (file: NativeFile) =>
  namesOf(file).flatMap((name) => [`${file.kind}:${name}`, ...(file.kind === 'mcp' ? [`server:${name}`] : [])]);

/** The items and native findings that answer to `name`. With `chain`, also what those bring along. */
export function filterViewByItemName(name: string, view: View, catalog: Catalog, chain: boolean | undefined): View {
  const items = view.items.filter(({ key }) => answersTo(name, key));
  for (const parent of chain ? items : [])
    items.push(
      ...view.items.filter((item) => !items.includes(item) && item.provenance.some(({ via }) => via === parent.key)),
    );
  const ending = `/${name.replace(/^[~.]?\//, '')}`;
  const named = view.native.filter(
    (file) => file.path.endsWith(ending) || [...namesOf(file), ...keysOf(file)].includes(name),
  );
  const copies = items.flatMap((item) => nativeCopyOf(item, view.native) ?? []);
  const native = view.native.filter(
    (file) =>
      named.includes(file) || copies.includes(file) || (chain && named.some((plugin) => isBroughtBy(file, plugin))),
  );
  const concerns = ({ item, location }: Diagnostic) =>
    items.some(({ key }) => key === item) || native.some(({ path }) => path === location?.path);
  if (items.length + native.length) return { ...view, items, native, diagnostics: view.diagnostics.filter(concerns) };

  const keys = [...view.items.map(({ key }) => key), ...catalog.byKey.keys()];
  const known = name.includes(':') ? [...keys, ...view.native.flatMap(keysOf)] : keys.map((key) => splitKey(key).id);
  throw notFoundError('item', name, {
    known: [...known, ...view.native.flatMap(namesOf)],
    field: 'item',
    fix: "Give a key such as resource:ID, an id, a native file's name, or the name of a skill, subagent, plugin or server.",
  });
}
