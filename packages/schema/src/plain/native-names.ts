// How the terminal and the dashboard name what a harness finds, and tell one finding from another.
import type { NativeFile } from '../native';
import type { Item, View } from '../view';
import { isSent } from './values';
import { splitKey } from './vocabulary';

type Named = Pick<NativeFile, 'kind' | 'name' | 'path' | 'line'>;

export const NATIVE_NOUNS: Record<NativeFile['kind'], string> = {
  instructions: 'instruction file',
  skill: 'skill',
  mcp: 'MCP server',
  config: 'settings file',
  plugin: 'plugin',
  subagent: 'subagent',
  hook: 'hook',
  style: 'style',
};

/** One file may declare several of these, so a path alone does not identify them. */
export const isDeclaration = ({ kind }: Pick<NativeFile, 'kind'>): boolean =>
  kind !== 'instructions' && kind !== 'skill' && kind !== 'config';

/** As in "hook SessionStart in .claude/settings.json". `shorten` gives a path as the reader should see it. */
export function describeNative(file: Named, shorten: (path: string) => string): string {
  const { kind, name, path, line } = file;
  const place = shorten(path) + (line ? `:${line}` : '');
  return isDeclaration(file) ? `${NATIVE_NOUNS[kind]} ${name ? `${name} ` : ''}in ${place}` : place;
}

/** Each finding with an id that is the same in another View. Only a file listed twice shares one. */
export function withNativeIds(native: readonly NativeFile[]): { id: string; file: NativeFile }[] {
  const counts = new Map<string, number>();
  return native.map((file) => {
    if (!isDeclaration(file)) return { id: `file:${file.path}`, file };
    const id = `${file.kind === 'mcp' ? 'server' : file.kind}:${file.name ?? ''}:${file.path}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return { id: count > 1 ? `${id}#${count}` : id, file };
  });
}

/** Whether the model gets it, at the start or on demand. */
export const isAvailable = (file: Pick<NativeFile, 'status'> | undefined): boolean =>
  isSent(file) || file?.status === 'lazy';

/** A settings file that is only read is no part of a request. */
export const isPlainSettings = ({ kind, tokens }: Pick<NativeFile, 'kind' | 'tokens'>): boolean =>
  kind === 'config' && tokens === 0;

/** Whether `plugin` brings `file`. A plugin's own name may end in its marketplace. */
export const isBroughtBy = (file: NativeFile, plugin: NativeFile): boolean =>
  plugin.kind === 'plugin' &&
  file.kind !== 'plugin' &&
  file.plugin !== undefined &&
  [plugin.plugin, plugin.name, plugin.name?.replace(/@[^@]*$/, '')].includes(file.plugin);

/** For an item that Bindery leaves out: the harness's own copy, if the model gets that. */
export function nativeCopyOf(
  { inclusion, kind, key, path }: Item,
  native: readonly NativeFile[],
): NativeFile | undefined {
  if (inclusion !== 'omitted') return undefined;
  const isCopy = (file: NativeFile) =>
    kind === 'tool'
      ? file.kind === 'mcp' && file.name === splitKey(key).id
      : (file.path === path || file.path === `${path}/SKILL.md`) && (file.tokens > 0 || file.status === 'lazy');
  return native.find((file) => isAvailable(file) && isCopy(file));
}

/** For an item that Bindery leaves out: how the model gets it all the same, if it does. */
export function otherRouteOf(item: Item, { native }: Pick<View, 'native'>): string | undefined {
  const { inclusion, reason, kind } = item;
  if (inclusion === 'omitted' && ['already-loaded', 'repeated'].includes(reason.code)) return reason.message;
  const own = nativeCopyOf(item, native);
  if (!own) return undefined;
  const route =
    kind === 'tool' ? 'has its own server of this name' : `loads it ${isSent(own) ? 'by itself' : 'on demand'}`;
  return `the harness ${route} (not from Bindery: ${reason.message})`;
}
