import type { Binding } from '../catalog';
import type { NativeFile } from '../native';

export const asBinding = (value: string | Binding): Binding =>
  typeof value === 'string' ? { resource: value } : value;

export type FieldPath = readonly PropertyKey[];

/** `['tools', 0, 'mcp']` as `tools[0].mcp`. */
export const fieldName = (path: FieldPath): string =>
  path.map((part, index) => (typeof part === 'number' ? `[${part}]` : `${index ? '.' : ''}${String(part)}`)).join('');

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

export const durationSeconds = (duration: string): number =>
  [...duration.matchAll(/([\d.]+) ?(\w)/g)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0),
    0,
  );

/** Whether the model gets a native file at the start, whole or in part. */
export const isSent = (file: Pick<NativeFile, 'status'> | undefined): boolean =>
  file?.status === 'loaded' || file?.status === 'truncated';

/** The name by which `budget.uncounted` and a probe's parts know something native. */
export function sourceName({ kind, name, path }: Pick<NativeFile, 'kind' | 'name' | 'path'>): string {
  return name === undefined || kind === 'instructions' ? path : `${kind}:${name} (${path})`;
}
