// The line at which a field stands, for the formats that a bundle has.
import { lineAt } from '@bindery/engine';
import type { FieldPath } from '@bindery/schema';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';

/** TOML's parser keeps no positions, so each key of the path is looked for below the one before. */
export function findKeyLineInToml(text: string, path: FieldPath): number | undefined {
  const lines = text.split('\n');
  let line: number | undefined;
  path.forEach((part, depth) => {
    if (typeof part !== 'string') return;
    const nth = path[depth + 1];
    const found = lines.flatMap((one, index) =>
      index >= (line ?? 0) &&
      one
        .split('=')[0]
        ?.split(/[\s[\]."']+/)
        .includes(part)
        ? index
        : [],
    );
    line = found[typeof nth === 'number' ? nth : 0] ?? found[0] ?? line;
  });
  return line === undefined ? undefined : line + 1;
}

export function findKeyLineInJson(text: string, path: FieldPath): number | undefined {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const node = tree && findNodeAtLocation(tree, path as (string | number)[]);
  if (node) return lineAt(text, node.offset);
  return path.length ? findKeyLineInJson(text, path.slice(0, -1)) : undefined;
}
