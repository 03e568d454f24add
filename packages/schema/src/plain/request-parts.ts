// A request by source, for the terminal's bars and the dashboard's treemap.
import type { NativeFile } from '../native';
import type { View } from '../view';
import { describeNative, NATIVE_NOUNS, withNativeIds } from './native-names';
import { isSent, sourceName } from './values';
import { splitKey } from './vocabulary';
import { measuredApart, plural } from './wording';

export interface RequestPart {
  /** An item's key or a native id. Absent for what is neither, such as headings. */
  readonly id?: string;
  readonly label: string;
  /** Enough to know it by within its group. */
  readonly shortLabel: string;
  readonly noun: string;
  readonly tokens: number;
  /** Why it has no size. */
  readonly uncounted?: string;
  /** For a server that `measure` has sized, which the total leaves out. */
  readonly measured?: number;
}

export interface PartGroup {
  readonly label: string;
  readonly origin: 'bindery' | 'native' | 'plugin';
  /** Where its parts are, as in "in ~/.claude/skills", if they are small enough to be shown as one. */
  readonly foldsTo?: string;
  readonly tokens: number;
  /** Largest first. */
  readonly parts: readonly RequestPart[];
}

type Shorten = (path: string) => string;
type GroupName = Pick<PartGroup, 'label' | 'origin' | 'foldsTo'>;

const BINDERY: GroupName = { label: 'From Bindery', origin: 'bindery' };
const BINDERY_SKILLS: GroupName = { label: 'Skills from Bindery', origin: 'bindery', foldsTo: 'from Bindery' };
const KIND_LABELS: Partial<Record<NativeFile['kind'], string>> = {
  mcp: 'MCP servers',
  hook: 'Hooks',
  style: 'Styles and prompts',
};

function groupOf({ kind, path, plugin }: NativeFile, shorten: Shorten): GroupName {
  if (plugin) return { label: `Plugin ${plugin}`, origin: 'plugin', foldsTo: `from the plugin ${plugin}` };
  if (kind !== 'skill' && kind !== 'subagent') return { label: KIND_LABELS[kind] ?? 'Instructions', origin: 'native' };
  const foldsTo = `in ${shorten(/^.*\/(?:skill|agent|command)s?(?=\/)/.exec(path)?.[0] ?? path.replace(/\/[^/]*\/SKILL\.md$/, ''))}`;
  return { label: `${kind === 'skill' ? 'Skills' : 'Subagents'} ${foldsTo}`, origin: 'native', foldsTo };
}

function nativePart(id: string, file: NativeFile, shorten: Shorten): RequestPart {
  const { kind, name, path, tokens } = file;
  const shortLabel =
    kind === 'instructions' ? shorten(path) : (name ?? /([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? shorten(path));
  return { id, label: describeNative(file, shorten), shortLabel, noun: NATIVE_NOUNS[kind], tokens };
}

function* groupedParts({ items, native, budget }: View, shorten: Shorten): Generator<[GroupName, RequestPart]> {
  for (const { key, kind, tokens } of items)
    if (tokens > 0)
      yield [
        kind === 'skill' ? BINDERY_SKILLS : BINDERY,
        { id: key, label: key, shortLabel: splitKey(key).id, noun: kind, tokens },
      ];
  for (const { origin, name, tokens } of budget.parts)
    if (origin === 'framing') yield [BINDERY, { label: `Bindery's ${name}`, shortLabel: name, noun: 'text', tokens }];
  const files = withNativeIds(native);
  for (const { id, file } of files) if (file.tokens > 0) yield [groupOf(file, shorten), nativePart(id, file, shorten)];

  // Two hooks of one event and file have one source name, so each is taken once.
  const unsized = files.filter(({ file }) => isSent(file) && !file.measuredAt);
  for (const { source, why: uncounted } of budget.uncounted ?? []) {
    const index = unsized.findIndex(({ file }) => sourceName(file) === source);
    const [own] = index < 0 ? [] : unsized.splice(index, 1);
    const id = items.find(({ key }) => key === source)?.key;
    if (own) yield [groupOf(own.file, shorten), { ...nativePart(own.id, own.file, shorten), tokens: 0, uncounted }];
    else
      yield [
        id ? BINDERY : { label: 'Other sources', origin: 'native' },
        { id, label: source, shortLabel: source, noun: id ? NATIVE_NOUNS.mcp : 'source', tokens: 0, uncounted },
      ];
  }
  for (const { key, tokens: measured } of measuredApart({ items, budget })) {
    const uncounted = `its tools and instructions measure ${plural(measured, 'token')}, which the total leaves out`;
    const part = { id: key, label: key, shortLabel: splitKey(key).id, noun: NATIVE_NOUNS.mcp };
    yield [BINDERY, { ...part, tokens: 0, uncounted, measured }];
  }
}

/** All that adds to the first request, largest first. The tokens add up to `budget.total`. */
export function requestGroups(view: View, shorten: Shorten): PartGroup[] {
  const groups = new Map<string, GroupName & { tokens: number; parts: RequestPart[] }>();
  for (const [name, part] of groupedParts(view, shorten)) {
    const group = groups.get(name.label) ?? { ...name, tokens: 0, parts: [] };
    group.parts.push(part);
    group.tokens += part.tokens;
    groups.set(name.label, group);
  }
  for (const { parts } of groups.values()) parts.sort((a, b) => b.tokens - a.tokens);
  return [...groups.values()].sort((a, b) => b.tokens - a.tokens);
}

export function shareOf(tokens: number, total: number): string {
  const percent = (100 * tokens) / Math.max(total, 1);
  return percent < 1 ? '<1%' : `${Math.round(percent)}%`;
}
