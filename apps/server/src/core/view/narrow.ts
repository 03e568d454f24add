import { answersTo, type Catalog } from '@bindery/engine';
import { type Diagnostic, isBroughtBy, nativeCopyOf, type NativeFile, splitKey, type View } from '@bindery/schema';
import { notFoundError, UserError } from '../../system/user-error';

/** A plugin answers without its marketplace, and what it brings without the plugin's name. */
function namesOf({ kind, name, plugin }: NativeFile): string[] {
  if (!name) return [];
  if (kind === 'plugin') return [name, name.replace(/@[^@]*$/, '')];
  return plugin ? [name, name.slice(name.lastIndexOf(':') + 1)] : [name];
}

const keysOf = (file: NativeFile) =>
  namesOf(file).flatMap((name) => [`${file.kind}:${name}`, ...(file.kind === 'mcp' ? [`server:${name}`] : [])]);

/** A skill or subagent answers to the name in its path too, since a faulty one may have no other. */
function namesInPath(path: string): string[] {
  const skill = /\/skills?\/(?:.*\/)?([^/]+)\/skills?\.md$/i.exec(path) ?? /\/skills?\/([^/]+)\.md$/.exec(path);
  if (skill?.[1]) return [skill[1], `skill:${skill[1]}`];
  const subagent = /\/agents?\/(?:.*\/)?([^/.]+)[^/]*\.(?:md|toml)$/.exec(path)?.[1];
  return subagent ? [subagent, `subagent:${subagent}`] : [];
}

const isTraceable = (key: string) => !/^(profile|project):/.test(key);

function unknownItemError(name: string, view: View, catalog: Catalog): UserError {
  const holder = [...catalog.byKey.keys()].find((key) => !isTraceable(key) && answersTo(name, key));
  if (holder) {
    const { id } = splitKey(holder);
    const [noun, option] = holder.startsWith('profile:') ? ['Profile', id] : ['project', `--project ${id}`];
    return new UserError('not-found', {
      code: 'item-unknown',
      field: 'item',
      message: `"${id}" is a ${noun}, and nothing that ${view.harness.name} finds or gets here has that name.`,
      fix: `Run "bindery explain ${option}" to see what it gets.`,
    });
  }
  const keys = [...view.items.map(({ key }) => key), ...catalog.byKey.keys()].filter(isTraceable);
  const known = name.includes(':') ? [...keys, ...view.native.flatMap(keysOf)] : keys.map((key) => splitKey(key).id);
  const faulty = view.diagnostics.flatMap(({ location }) => (location ? namesInPath(location.path) : []));
  return notFoundError('item', name, {
    known: [...known, ...view.native.flatMap(namesOf), ...faulty].filter((one) => one !== name),
    field: 'item',
    fix: `Give a key such as resource:ID, an id, a native file's name, or the name of a skill, subagent, plugin or server. Only ${view.harness.name} was asked.`,
  });
}

/** The items, native findings and files with a problem that answer to `name`. With `chain`, also what those bring along. */
export function filterViewByItemName(name: string, view: View, catalog: Catalog, chain: boolean | undefined): View {
  const items = view.items.filter(({ key }) => answersTo(name, key));
  for (const parent of chain ? items : [])
    items.push(
      ...view.items.filter((item) => !items.includes(item) && item.provenance.some(({ via }) => via === parent.key)),
    );
  const ending = `/${name.replace(/^[~.]?\//, '')}`;
  const isPathNamed = (path: string) => path.endsWith(ending) || namesInPath(path).includes(name);
  const named = view.native.filter(
    (file) => isPathNamed(file.path) || [...namesOf(file), ...keysOf(file)].includes(name),
  );
  const copies = items.flatMap((item) => nativeCopyOf(item, view.native) ?? []);
  const native = view.native.filter(
    (file) =>
      named.includes(file) || copies.includes(file) || (chain && named.some((plugin) => isBroughtBy(file, plugin))),
  );
  // A misplaced file is no finding of the harness, so only its problem says why it is out.
  const concerns = ({ item, location }: Diagnostic) =>
    items.some(({ key }) => key === item) ||
    (location && (isPathNamed(location.path) || native.some(({ path }) => path === location.path)));
  const diagnostics = view.diagnostics.filter(concerns);
  if (items.length + native.length + diagnostics.length) return { ...view, items, native, diagnostics };
  throw unknownItemError(name, view, catalog);
}
