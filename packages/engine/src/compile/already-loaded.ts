import { oneLine } from '../files/text';
import type { Host } from '../host';
import type { RawNativeFile } from '../native/collector';
import { type Omission, omit } from './contribution';

export const alreadyLoaded = ({ path }: RawNativeFile): Omission => ({
  ...omit('already-loaded', 'the harness loads it by itself'),
  path,
});

/** What the harness loads by itself is not sent again. With `text`, a file that merely contains it counts too. */
export function omitIfLoaded(
  { host, native }: { host: Host; native: readonly RawNativeFile[] },
  path: string | undefined,
  text?: string,
  statuses: readonly RawNativeFile['status'][] = ['loaded'],
): Omission | undefined {
  const real = path && host.realpath(path);
  const wanted = text && oneLine(text);
  const loaded = native.find(
    (file) =>
      statuses.includes(file.status) &&
      (file.kind !== 'config' || file.sent) &&
      file.kind !== 'mcp' &&
      ((real && host.realpath(file.path) === real) || (wanted && file.sent && oneLine(file.sent).includes(wanted))),
  );
  return loaded && alreadyLoaded(loaded);
}

/** What a Profile switches off must not come back as the catalog's copy of it. */
export const omitAsSwitchedOff = (path: string): Omission => ({
  ...omit('switched-off', "the Profile's switchOff keeps the harness's own copy out"),
  path,
});
