import { foldersDown, isInside } from '../files/paths';
import type { Host } from '../host';
import type { RawNativeFile } from './collector';

export const HOME_LEVEL = '~';

/**
 * Where a native file applies: at home, or in one folder from the project's root down to the working folder.
 * An import applies where the file that imports it does. Undefined for a file of neither kind, such as an ancestor's.
 */
export function levelOf(
  file: RawNativeFile,
  all: readonly RawNativeFile[],
  place: { readonly host: Host; readonly root: string; readonly cwd: string },
): string | undefined {
  const importer = all.slice(0, all.indexOf(file)).findLast(({ path }) => path === file.importedBy?.path);
  if (importer) return levelOf(importer, all, place);
  const { host, root, cwd } = place;
  const { code } = file.reason;
  if (code === 'user') return HOME_LEVEL;
  const folder = foldersDown(root, cwd).findLast((one) => isInside(file.path, one));
  const isProjects = folder !== undefined && (!isInside(host.home, root) || code === 'project' || code === 'local');
  if (isProjects) return folder;
  return ['project', 'local', 'managed'].includes(code) || file.path.startsWith('/etc/') ? undefined : HOME_LEVEL;
}
