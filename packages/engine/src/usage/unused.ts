// Which of a harness's own things the evidence shows to be unused.
import {
  isAvailable,
  isBroughtBy,
  type NativeFile,
  type SwitchOffList,
  TRIM_EVIDENCE,
  type UsageItem,
  type View,
} from '@bindery/schema';
import { idOf } from './context';

const DAY_MS = 86_400_000;

/** The kinds whose use shows in a transcript. */
const TRACEABLE = {
  skill: { list: 'skills', kind: 'skill' },
  subagent: { list: 'subagents', kind: 'subagent' },
  mcp: { list: 'servers', kind: 'server' },
} as const;

export interface UnusedThing {
  readonly list: SwitchOffList;
  readonly name: string;
  /** Set if it must stay on all the same. */
  readonly why?: string;
}

const traceOf = ({ kind }: NativeFile) => (kind in TRACEABLE ? TRACEABLE[kind as keyof typeof TRACEABLE] : undefined);

/** Counts both the first day and the last. */
export const daysBetween = (first: number, last: number): number => Math.round((last - first) / DAY_MS) + 1;

export function evidenceFinder(items: readonly UsageItem[]): (file: NativeFile) => UsageItem | undefined {
  const byId = new Map(items.map((item) => [idOf(item), item]));
  return (file) => {
    const trace = traceOf(file);
    return trace && byId.get(idOf({ kind: trace.kind, name: file.name ?? '' }));
  };
}

function isProvenUnused(item: UsageItem | undefined): boolean {
  if (!item || item.uses || item.offered < TRIM_EVIDENCE.sessions) return false;
  return daysBetween(Date.parse(item.firstOfferedAt ?? ''), Date.parse(item.lastOfferedAt ?? '')) >= TRIM_EVIDENCE.days;
}

/** A hook may run, and an instruction may work, without leaving a trace. So a plugin that has one is left whole. */
function whyPluginStays(parts: readonly NativeFile[]): string | undefined {
  const untraceable = parts.filter((part) => isAvailable(part) && !traceOf(part) && part.kind !== 'config');
  if (untraceable.some(({ kind }) => kind === 'hook')) return 'it has a hook, which may run without a trace';
  return untraceable.length ? 'it brings instructions, whose use leaves no trace' : undefined;
}

/** `items` are those of this View's harness. */
export function findUnused({ native }: View, items: readonly UsageItem[]): UnusedThing[] {
  const evidenceOf = evidenceFinder(items);
  const isListed = (file: NativeFile) => traceOf(file) && isAvailable(file) && (file.tokens > 0 || file.kind === 'mcp');
  const usedNames = items.filter(({ uses }) => uses).map(({ name }) => name);
  // A skill that only the user can call is in no list, and may be called without its plugin's name.
  // One that was read in a session without a list is known only by its folder.
  const wasCalled = (file: NativeFile) =>
    evidenceOf(file)?.uses ||
    usedNames.some((name) => file.name?.endsWith(`:${name}`) || file.path.endsWith(`/${name}/SKILL.md`));
  const unusedAmong = (files: readonly NativeFile[]) =>
    files.flatMap((file): UnusedThing[] => {
      const trace = traceOf(file);
      const isUnused = trace && isListed(file) && isProvenUnused(evidenceOf(file)) && !wasCalled(file);
      return isUnused ? [{ list: trace.list, name: file.name ?? '' }] : [];
    });
  const plugins = native.filter((file) => file.kind === 'plugin' && isAvailable(file));
  const ofPlugins = plugins.flatMap((plugin): UnusedThing[] => {
    const parts = native.filter((file) => isBroughtBy(file, plugin));
    const unused = unusedAmong(parts);
    const why = whyPluginStays(parts);
    // A server that never offered a tool leaves no evidence either way.
    const telling = parts.filter((part) => isListed(part) && (part.kind !== 'mcp' || evidenceOf(part)));
    const isWhollyUnused = unused.length === telling.length && !parts.some(wasCalled);
    if (!unused.length || !(why ?? isWhollyUnused)) return unused;
    return [{ list: 'plugins', name: plugin.name ?? '', why }];
  });
  const own = native.filter((file) => !plugins.some((plugin) => isBroughtBy(file, plugin)));
  return [...unusedAmong(own), ...ofPlugins];
}
