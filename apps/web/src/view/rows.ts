import {
  describeStep,
  formatNumber,
  isAvailable,
  isBroughtBy,
  isDeclaration,
  isPlainSettings,
  isSent,
  type Item,
  type Layer,
  LAYERS,
  type NativeFile,
  nativeReason,
  nativeState,
  otherRouteOf,
  plural,
  splitKey,
  type Step,
  type View,
  withNativeIds,
} from '@bindery/schema';
import { shortened, shortPath } from '../components/format';

/** An item or a native file, in the one shape that the graph and the table show. */
export interface Row {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly state: string;
  readonly reason: string;
  readonly tokens: number;
  /** Null for what does not reach the model. */
  readonly target: string | null;
  /** What each layer did, where it did anything. */
  readonly cells: readonly ({ readonly text: string; readonly lost: boolean } | undefined)[];
  readonly parents: readonly string[];
  readonly problem: string | undefined;
  readonly item?: Item;
  readonly file?: NativeFile;
}

const NATIVE_TARGET = 'loaded by itself';
const LAZY_TARGET = 'loaded on demand';
const ROW_KINDS: Partial<Record<NativeFile['kind'], string>> = { instructions: 'file', config: 'file', mcp: 'server' };

const isLost = ({ overridden, action }: Step) => Boolean(overridden) || action === 'expired';

function cellOf(steps: readonly Step[], layer: Layer): Row['cells'][number] {
  const own = steps.filter((step) => step.layer === layer);
  const decisions = own.filter(({ action }) => action !== 'declared');
  // What is in force comes first: a later overlay may have expired above one that has not.
  const step = decisions.findLast((one) => !isLost(one)) ?? decisions.at(-1) ?? own[0];
  return step && { text: describeStep(step), lost: isLost(step) };
}

/** `unlisted` are entries that the View only counts. */
export function rowsOf(view: View, unlisted: readonly Item[] = []): Row[] {
  const { root } = view.project;
  const problems = new Map(
    view.diagnostics
      .filter(({ severity }) => severity !== 'info')
      .toReversed()
      .map((found) => [found.item ?? found.location?.path, found.severity]),
  );
  const items = [...view.items, ...unlisted].map((item): Row => {
    const route = otherRouteOf(item, view);
    return {
      id: item.key,
      kind: item.kind,
      name: splitKey(item.key).id,
      state: route ? 'covered' : item.inclusion,
      reason: `${shortened(route ?? item.reason.message, root)}${item.localOnly ? ' (local only)' : ''}`,
      tokens: item.tokens,
      target: route ? 'arrives another way' : item.target,
      cells: LAYERS.map((layer) => cellOf(item.provenance, layer)),
      parents: item.provenance.flatMap(({ via }) => via ?? []),
      problem: problems.get(item.key),
      item,
    };
  });
  const found = withNativeIds(view.native);
  const plugins = found.filter(({ file }) => file.kind === 'plugin');
  const files = found
    .filter(({ file }) => !isPlainSettings(file) || file.status !== 'loaded')
    .map(({ id, file }): Row => {
      const layer = file.path.startsWith(`${root}/`) ? 'project' : 'user';
      const later = isAvailable(file) ? LAZY_TARGET : null;
      const isNamed = isDeclaration(file) || file.kind === 'skill';
      return {
        id,
        kind: ROW_KINDS[file.kind] ?? file.kind,
        name: (isNamed && file.name) || shortPath(file.path, root),
        state: nativeState(file),
        reason: shortened(nativeReason(file), root),
        tokens: file.tokens,
        target: isSent(file) ? NATIVE_TARGET : later,
        cells: LAYERS.map((one) => (one === layer ? { text: '', lost: false } : undefined)),
        parents: [
          ...(file.importedBy ? [`file:${file.importedBy.path}`] : []),
          ...plugins.filter((plugin) => isBroughtBy(file, plugin.file)).map((plugin) => plugin.id),
        ],
        problem: problems.get(file.path),
        file,
      };
    });
  return [...items, ...files];
}

/** A row, what brought it along, and what it brings. */
export function lineageOf(rows: readonly Row[], id: string | undefined): Set<string> {
  if (id === undefined || !rows.some((row) => row.id === id)) return new Set();
  const above = new Set([id]);
  const below = new Set([id]);
  for (const member of above)
    for (const parent of rows.find((row) => row.id === member)?.parents ?? []) above.add(parent);
  for (const member of below) for (const row of rows) if (row.parents.includes(member)) below.add(row.id);
  return new Set([...above, ...below]);
}

/** One row for each kind and fate, for a View too large to draw item by item. */
export function collapse(rows: readonly Row[]): Row[] {
  const fateOf = ({ item, state }: Row) => (item && state === 'omitted' ? item.reason.code : state);
  const groups = Map.groupBy(rows, (row) => `group:${row.kind} ${fateOf(row)}`);
  return [...groups].flatMap(([id, members]): Row[] => {
    const [first] = members;
    if (!first || members.length === 1) return members;
    const cells = LAYERS.map((_, column) => {
      const count = members.filter((row) => row.cells[column]).length;
      return count ? { text: plural(count, 'decision'), lost: false } : undefined;
    });
    const tokens = members.reduce((sum, row) => sum + row.tokens, 0);
    const problem = ['error', 'warning'].find((worst) => members.some((row) => row.problem === worst));
    return [
      {
        ...first,
        id,
        name: `${formatNumber(members.length)} ${first.state}`,
        reason: id.split(' ')[1] ?? '',
        cells,
        tokens,
        problem,
        parents: [],
        item: undefined,
        file: undefined,
      },
    ];
  });
}
