import { dig, type Table } from '../../files/values';
import type { Harness } from '../harness';
import { managedDir, mergeConfig, readManagedFiles } from './config';

export const managed: NonNullable<Harness['managed']> = (host) => {
  if (!host.stat(managedDir(host))) return undefined;
  const values = readManagedFiles(host).reduce<Table>((all, file) => mergeConfig(all, file.values), {});
  return {
    path: managedDir(host),
    values,
    skills: dig(values, 'skills', 'paths') ? 'their skills.paths replace those of a launch' : undefined,
    server: (name) => (dig(values, 'mcp', name, 'enabled') === false ? 'they switch it off' : undefined),
  };
};
