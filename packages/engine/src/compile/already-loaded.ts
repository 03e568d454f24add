import { oneLine } from '../files/text';
import type { Host } from '../host';
import type { Found } from '../native/found';
import { type Omission, omit } from './contribution';

/** What the harness loads by itself is not sent again. With `text`, a file that merely contains it counts too. */
export function omitIfLoaded(
  { host, native }: { host: Host; native: readonly Found[] },
  path: string | undefined,
  text?: string,
): Omission | undefined {
  const real = path && host.realpath(path);
  const loaded = native.find(
    (file) =>
      file.status === 'loaded' &&
      file.sent &&
      ((real && host.realpath(file.path) === real) || (text && oneLine(file.sent).includes(oneLine(text)))),
  );
  return loaded && { ...omit('already-loaded', 'the harness loads it by itself'), path: loaded.path };
}
