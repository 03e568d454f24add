import { join } from 'node:path';
import { expandPath } from '../../files/paths';
import { compareText } from '../../files/text';
import { asString, asTable, isTable, sortedEntries, type Table } from '../../files/values';
import type { Host } from '../../host';
import type { NativeFileCollector } from '../../native/collector';
import type { Layer } from './config';
import { readCodexFile } from './files';

const MAX_DEPTH = 6;
/** What people carry over from other harnesses' agents. Codex has no such settings, nor any with a capital or a dash. */
const FOREIGN_KEY = /[A-Z-]|^(color|mode|prompt|system_prompt|temperature|reasoning_effort|effort)$/;

export interface Role {
  readonly name: string;
  /** The file that gives its description. */
  readonly path: string;
  readonly description?: string;
  /** What its own file sets. */
  readonly settings?: Table;
  /** Why Codex skips it. */
  readonly fault?: string;
}

const textOf = (value: unknown) => asString(value)?.trim() || undefined;

function tomlFilesIn(host: Host, folder: string, depth = 0): string[] {
  if (depth > MAX_DEPTH) {
    host.onLimit?.(folder, `${MAX_DEPTH} levels`);
    return [];
  }
  return [...host.list(folder)].sort(compareText).flatMap((name) => {
    const path = join(folder, name);
    if (host.stat(path)?.kind === 'directory') return tomlFilesIn(host, path, depth + 1);
    return name.endsWith('.toml') ? [path] : [];
  });
}

/** With `declared`, the file is the `config_file` of that role, and may leave out what the declaration gives. */
function readRole(host: Host, path: string, declared?: Role): Role {
  const { state, values } = readCodexFile(host, path, 'toml');
  const name = textOf(values.name) ?? declared?.name;
  const description = textOf(values.description);
  const foreign = Object.keys(values).find(
    (key) => FOREIGN_KEY.test(key) || (['tools', 'skills'].includes(key) && !isTable(values[key])),
  );
  const faults = [
    state === 'missing' && 'its file is missing',
    state === 'broken' && 'it is not valid TOML',
    foreign && `Codex cannot read its "${foreign}"`,
    !name && 'it has no name',
    !declared && !textOf(values.developer_instructions) && 'it has no developer_instructions',
  ];
  const fault = faults.find((one) => typeof one === 'string');
  return {
    name: name ?? '',
    path: declared?.description && !description && !fault ? declared.path : path,
    description: description ?? declared?.description,
    settings: values,
    fault,
  };
}

/** The roles under `[agents]`, and then the other files of the `agents` folder. */
export function rolesOfLayer({ host }: NativeFileCollector, { path, folder, values }: Layer, cwd: string): Role[] {
  const declared = sortedEntries(asTable(values.agents))
    .filter((entry): entry is [string, Table] => isTable(entry[1]))
    .map(([name, { description, config_file: file }]) => ({
      role: { name, path, description: textOf(description) },
      file: typeof file === 'string' ? expandPath(file, host.home, folder ?? cwd) : undefined,
    }));
  const files = folder === undefined ? [] : tomlFilesIn(host, join(folder, 'agents'));
  return [
    ...declared.map(({ role, file }) => (file ? readRole(host, file, role) : role)),
    ...files.filter((file) => !declared.some((one) => one.file === file)).map((file) => readRole(host, file)),
  ];
}
