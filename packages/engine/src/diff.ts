import {
  type Change,
  type Diff,
  isAvailable,
  isDeclaration,
  isPlainSettings,
  isSent,
  type Item,
  type NativeFile,
  type NativeRow,
  type Reason,
  type View,
  withNativeIds,
} from '@bindery/schema';
import { unique } from './files/values';

const cause = (code: string, message: string): Reason => ({ code, message });
const isIn = (item: Item | undefined): item is Item => item !== undefined && item.inclusion !== 'omitted';
const sessionSteps = (item: Item | undefined) =>
  (item?.provenance ?? []).filter(({ layer, action }) => layer === 'session' && action !== 'expired');

/** Who is behind each reason for leaving an item out or taking it in. */
const AGENT_OF: Record<string, string> = {
  excluded: 'profile',
  included: 'profile',
  overlay: 'session',
  overridden: 'session',
  expired: 'session',
  'not-projected': 'harness',
  'path-missing': 'file',
  'file-unreadable': 'file',
  'task-missing': 'file',
  'command-missing': 'file',
  'mcp-not-configured': 'file',
  empty: 'file',
};

/** Why `item` is in one View and not the other. What came along with another item has that item's cause. */
function whyOnlyHere(item: Item, here: Map<string, Item>, there: Map<string, Item>): Reason {
  const absent = there.get(item.key);
  const agent = absent && AGENT_OF[absent.reason.code];
  if (absent && agent) return cause(agent, absent.reason.message);
  const parent = item.provenance
    .flatMap(({ via }) => here.get(via ?? '') ?? [])
    .find((one) => isIn(one) && !isIn(there.get(one.key)));
  if (parent) return whyOnlyHere(parent, here, there);
  return cause(AGENT_OF[item.reason.code] ?? (sessionSteps(item).length ? 'session' : 'catalog'), item.reason.message);
}

function whyChanged(a: Item, b: Item): Reason {
  const [deferredA, deferredB] = [a, b].map(({ provenance }) => provenance.find(({ action }) => action === 'deferred'));
  const deferral = !deferredA !== !deferredB && (deferredA ?? deferredB);
  if (deferral) return cause('profile', `${deferral.source} defers ${deferral.detail}`);
  const [valuesA, valuesB] = [a, b].map((item) =>
    sessionSteps(item)
      .map(({ value }) => value)
      .join(),
  );
  if (valuesA !== valuesB)
    return cause('session', `changed by ${[...sessionSteps(a), ...sessionSteps(b)].at(-1)?.source}`);
  return a.fromFile && b.fromFile && a.path === b.path
    ? cause('file', `${a.path} or its entry was edited`)
    : cause('catalog', 'its entry was edited');
}

function changesBetween(a: View, b: View): Change[] {
  const left = new Map(a.items.map((item) => [item.key, item]));
  const right = new Map(b.items.map((item) => [item.key, item]));
  return unique([...left.keys(), ...right.keys()]).flatMap((key): Change[] => {
    const before = left.get(key);
    const after = right.get(key);
    const sides = { key, a: before ?? null, b: after ?? null, tokens: (after?.tokens ?? 0) - (before?.tokens ?? 0) };
    if (!isIn(before))
      return isIn(after) ? [{ ...sides, change: 'added', cause: whyOnlyHere(after, right, left) }] : [];
    if (!isIn(after)) return [{ ...sides, change: 'removed', cause: whyOnlyHere(before, left, right) }];
    return before.digest === after.digest ? [] : [{ ...sides, change: 'changed', cause: whyChanged(before, after) }];
  });
}

/** 2 for what is sent at the start, 1 for what comes on demand, and 0 for the rest. */
const reachOf = (file: NativeFile | undefined) => Number(isAvailable(file)) + Number(isSent(file));

/** Harnesses frame one file differently, so its text is compared only within one. */
function nativeChange(
  before: NativeFile | undefined,
  after: NativeFile | undefined,
  sameHarness: boolean,
): NativeRow['change'] {
  const [was, is] = [reachOf(before), reachOf(after)];
  if (was !== is) return is > was ? 'added' : 'removed';
  if (!was) return 'same';
  const edited = before?.digest !== after?.digest || before?.summary !== after?.summary;
  return before?.status === after?.status && !(sameHarness && edited) ? 'same' : 'changed';
}

function nativeSideBySide(a: View, b: View): NativeRow[] {
  // A file listed twice, as a refused import and in its own right, counts by its better fate.
  const index = ({ native }: View) =>
    withNativeIds(native).reduce((files, { id, file }) => {
      const key = `${file.kind} ${id}`;
      return reachOf(files.get(key)) > reachOf(file) || isSent(files.get(key)) ? files : files.set(key, file);
    }, new Map<string, NativeFile>());
  const left = index(a);
  const right = index(b);
  const sameHarness = a.harness.id === b.harness.id;
  return [...new Map([...left, ...right])].map(([id, { path, kind, name }]) => {
    const before = left.get(id);
    const after = right.get(id);
    return {
      path,
      kind,
      name: isDeclaration({ kind }) ? name : undefined,
      change: nativeChange(before, after, sameHarness),
      a: before ?? null,
      b: after ?? null,
      tokens: (after?.tokens ?? 0) - (before?.tokens ?? 0),
    };
  });
}

function settingsBetween(a: View, b: View): Diff['settings'] {
  const read = ({ harness, profile, budget }: View) => ({
    harness: harness.id,
    // A version that was never asked for is unknown, not different.
    version: a.harness.id === b.harness.id && a.harness.version && b.harness.version ? harness.version : null,
    model: profile.model,
    tokenBudget: budget.limit === null ? null : String(budget.limit),
    native: Object.keys(profile.native).length ? JSON.stringify(profile.native) : null,
  });
  const after = new Map(Object.entries(read(b)));
  return Object.entries(read(a)).flatMap(([field, value]) =>
    value === after.get(field) ? [] : { field, a: value, b: after.get(field) ?? null },
  );
}

/** Compares what two Views give the model, largest effect first. */
export function diffViews(a: View, b: View): Omit<Diff, 'a' | 'b'> {
  const changes = changesBetween(a, b).sort((one, other) => Math.abs(other.tokens) - Math.abs(one.tokens));
  const count = (change: Change['change']) => changes.filter((one) => one.change === change).length;
  const unchanged = a.items.filter(isIn).length - count('removed') - count('changed');
  const native = nativeSideBySide(a, b);
  const countNative = (change: NativeRow['change']) =>
    native.filter((row) => row.change === change && !isPlainSettings(row)).length;
  return {
    summary: {
      added: count('added'),
      removed: count('removed'),
      changed: count('changed'),
      unchanged,
      tokens: b.budget.total - a.budget.total,
      native: { added: countNative('added'), removed: countNative('removed'), changed: countNative('changed') },
    },
    settings: settingsBetween(a, b),
    changes,
    native,
  };
}
