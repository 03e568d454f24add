import type { Host } from '../host';
import type { Found } from '../native/found';
import { type Omission, omit } from './contribution';

const words = (text: string) => text.replace(/\s+/g, ' ').trim();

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
      ((real && host.realpath(file.path) === real) || (text && words(file.sent).includes(words(text)))),
  );
  return loaded && { ...omit('already-loaded', 'the harness loads it by itself'), path: loaded.path };
}
