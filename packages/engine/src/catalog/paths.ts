import type { FieldPath, Listed } from '@bindery/schema';
import { basename, join } from 'node:path';

export interface PathField {
  readonly path: FieldPath;
  readonly value: string;
  readonly set: (value: string) => void;
}

function field<Key extends string>(owner: Partial<Record<Key, string>>, key: Key, within: FieldPath = []): PathField[] {
  const value = owner[key];
  return value === undefined ? [] : [{ path: [...within, key], value, set: (next) => (owner[key] = next) }];
}

/** The fields of an entry that name a place on disk. */
export function pathFields({ list, entry }: Listed): PathField[] {
  switch (list) {
    case 'instructions':
    case 'skills':
      return [...field(entry, 'path'), ...field(entry, 'within')];
    case 'knowledge':
      return field(entry, 'path');
    case 'projects':
      return field(entry, 'root');
    case 'tools': {
      const mcp = entry.mcp ?? {};
      // A variable may stand for the start of a path.
      const places = [
        ...(mcp.command?.includes('/') ? field(mcp, 'command', ['mcp']) : []),
        ...field(mcp, 'cwd', ['mcp']),
      ];
      return [...places.filter(({ value }) => !value.startsWith('${')), ...field(entry, 'within')];
    }
    default:
      return [];
  }
}

/** A skill's path names its folder, or the file in it. */
export const skillFileOf = (path: string): string => (basename(path) === 'SKILL.md' ? path : join(path, 'SKILL.md'));
