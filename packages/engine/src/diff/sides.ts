import type { Item, Reason } from '@bindery/schema';
import { isInside } from '../files/paths';
import type { RecordedView } from './inputs';
import { withNotesAligned } from './notes';

export interface Side {
  readonly view: RecordedView;
  readonly items: ReadonlyMap<string, Item>;
}

export interface Sides {
  readonly a: Side;
  readonly b: Side;
  /** One project in two places. The paths of both sides are then those of the second. */
  readonly moved: boolean;
  readonly harnessDiffers: boolean;
  /** They start in different folders of the project, or in different projects. */
  readonly folderDiffers: boolean;
}

export type CauseCode = 'profile' | 'harness' | 'session' | 'catalog' | 'file' | 'folder' | 'environment';

export const cause = (code: CauseCode, message: string): Reason => ({ code, message });

export const isIncluded = (item: Item | undefined): item is Item => item !== undefined && item.inclusion !== 'omitted';

/** A server that the harness has in its own configuration is an item too, though Bindery does not send it. */
export const isOwnServer = (item: Item | undefined): boolean => item?.target?.startsWith('already in') ?? false;

function withRoot(view: RecordedView, from: string, to: string): RecordedView {
  const inJson = (path: string) => JSON.stringify(path).slice(1, -1);
  const wholeName = new RegExp(`${inJson(from).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'g');
  return JSON.parse(JSON.stringify(view).replace(wholeName, () => inJson(to))) as RecordedView;
}

/** A file in another checkout of the project, or in its old folder, is the same file. */
export function alignSides(before: RecordedView, after: RecordedView): Sides {
  const [from, to] = [before.project.root, after.project.root];
  const moved = before.project.id === after.project.id && !isInside(from, to) && !isInside(to, from);
  const sideOf = (given: RecordedView): Side => {
    const view = moved ? withRoot(given, from, to) : given;
    return { view, items: new Map(view.items.map((item) => [item.key, item])) };
  };
  const [a, b] = [sideOf(withNotesAligned(before, after)), sideOf(after)];
  return {
    a,
    b,
    moved,
    harnessDiffers: before.harness.id !== after.harness.id,
    folderDiffers: a.view.project.cwd !== b.view.project.cwd,
  };
}
