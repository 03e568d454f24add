import type { Row } from './rows';

// The drawing is 1000 units wide and stretches with the page. Heights are pixels. graph.css has the same numbers.
export const ROW_HEIGHT = 42;
export const WIDTH = 1000;
const COLUMN_STARTS = [0, 240, 450, 620];
const COLUMN_ENDS = [220, 430, 600, 750];
const TARGET_START = 828;

export interface Edge {
  readonly row: string;
  /** For the link from an item to what it brings along, that item. */
  readonly parent?: string;
  readonly path: string;
  readonly live: boolean;
}

const middle = (index: number) => (index + 0.5) * ROW_HEIGHT;
export const columnsOf = ({ cells }: Row): number[] => cells.flatMap((cell, column) => (cell ? column : []));

/** Each target sits level with the middle of its rows, moved down if that place is taken. */
export function placeTargets(rows: readonly Row[]): Map<string, number> {
  const places = new Map<string, number>();
  let free = 1;
  for (const target of new Set(rows.flatMap((row) => row.target ?? []))) {
    const indexes = rows.flatMap((row, index) => (row.target === target ? index : []));
    const place = Math.max(free, ((indexes[0] ?? 0) + (indexes.at(-1) ?? 0)) / 2);
    places.set(target, place);
    free = place + 1;
  }
  return places;
}

export function edgesOf(rows: readonly Row[], targets: ReadonlyMap<string, number>): Edge[] {
  return rows.flatMap((row, index) => {
    const columns = columnsOf(row);
    const y = middle(index);
    const live = row.target !== null;
    const start = COLUMN_ENDS[columns[0] ?? 0] ?? 0;
    const end = COLUMN_STARTS[columns.at(-1) ?? 0] ?? 0;
    const bend = COLUMN_ENDS.at(-1) ?? 0;
    const targetY = middle(targets.get(row.target ?? '') ?? 0);
    const halfway = (bend + TARGET_START) / 2;
    const own = live
      ? `M${start} ${y}H${bend}C${halfway} ${y} ${halfway} ${targetY} ${TARGET_START} ${targetY}`
      : `M${start} ${y}H${Math.max(start, end)}`;

    const links = row.parents.flatMap((parent) => {
      const parentIndex = rows.findIndex(({ id }) => id === parent);
      const from = rows[parentIndex];
      if (!from) return [];
      const [fromX, toX] = [from, row].map((one) => COLUMN_STARTS[columnsOf(one)[0] ?? 0] ?? 0);
      const fromY = middle(parentIndex);
      const arrival = fromX === toX ? toX : (COLUMN_ENDS[columns[0] ?? 0] ?? 0);
      const swing = (fromX ?? 0) - (fromX === toX ? 16 : 10);
      return { row: row.id, parent, live, path: `M${fromX} ${fromY}C${swing} ${fromY} ${swing} ${y} ${arrival} ${y}` };
    });
    return [{ row: row.id, live, path: own }, ...links];
  });
}
