import { formatNumber, type PartGroup, type RequestPart } from '@bindery/schema';
import { hierarchy, type HierarchyRectangularNode, treemap, treemapSquarify } from 'd3-hierarchy';

/** In pixels. request.css has the same number. */
const HEADING_HEIGHT = 20;
const MOST_TILES_IN_GROUP = 150;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface PlacedGroup {
  readonly group: PartGroup;
  readonly box: Box;
  readonly hasHeading: boolean;
  readonly tiles: readonly { readonly part: RequestPart; readonly box: Box }[];
}

interface TreeNode {
  readonly group?: PartGroup;
  readonly part?: RequestPart;
  readonly children?: TreeNode[];
}
type Placed = HierarchyRectangularNode<TreeNode>;

const boxOf = ({ x0, y0, x1, y1 }: Placed): Box => ({ left: x0, top: y0, width: x1 - x0, height: y1 - y0 });
const hasHeading = ({ depth, x0, y0, x1, y1 }: Placed) =>
  depth === 1 && x1 - x0 >= 70 && y1 - y0 >= 2.5 * HEADING_HEIGHT;

/** Which way a tile has room for its name, if any. */
export function labelDirectionOf({ width, height }: Box): 'across' | 'down' | undefined {
  if (width >= 44 && height >= 20) return 'across';
  return width >= 18 && height >= 44 ? 'down' : undefined;
}

/** Parts too many to see become one tile, so that the areas still add up. */
function tilesOf({ parts }: PartGroup): RequestPart[] {
  const sized = parts.filter(({ tokens }) => tokens > 0);
  if (sized.length <= MOST_TILES_IN_GROUP) return sized;
  const rest = sized.splice(MOST_TILES_IN_GROUP - 1);
  const label = `${formatNumber(rest.length)} smaller parts`;
  return [
    ...sized,
    { label, shortLabel: label, noun: 'part', tokens: rest.reduce((sum, { tokens }) => sum + tokens, 0) },
  ];
}

export function placeGroups(groups: readonly PartGroup[], width: number, height: number): PlacedGroup[] {
  const children = groups
    .filter(({ tokens }) => tokens > 0)
    .map((group) => ({ group, children: tilesOf(group).map((part) => ({ part })) }));
  const root = treemap<TreeNode>()
    .tile(treemapSquarify.ratio(1))
    .size([width, height])
    .round(true)
    .paddingInner(({ depth }) => (depth ? 1 : 4))
    .paddingTop((node) => (hasHeading(node) ? HEADING_HEIGHT : 0))(
    hierarchy<TreeNode>({ children }).sum(({ part }) => part?.tokens ?? 0),
  );
  return (root.children ?? []).flatMap((node) => {
    const { group } = node.data;
    const tiles = node.leaves().flatMap((leaf) => (leaf.data.part ? { part: leaf.data.part, box: boxOf(leaf) } : []));
    return group ? { group, box: boxOf(node), hasHeading: hasHeading(node), tiles } : [];
  });
}
