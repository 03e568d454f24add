// A kept answer depends on each variable that was read, and every terminal has some of its own. So none is read in vain.
import type { Env } from '../host';

/** An environment whose variables are looked up only when they are asked for. */
export function lazyEnv(valueOf: (name: string) => string | undefined, names: () => string[]): Env {
  const get = (_: Env, name: string | symbol) => (typeof name === 'string' ? valueOf(name) : undefined);
  return new Proxy<Env>(
    {},
    {
      get,
      has: (target, name) => get(target, name) !== undefined,
      ownKeys: names,
      getOwnPropertyDescriptor(target, name) {
        const value = get(target, name);
        return value === undefined ? undefined : { value, enumerable: true, configurable: true };
      },
    },
  );
}

/** As `{ ...base, ...over }`. */
export const layeredEnv = (base: Env, over: Env = {}): Env =>
  lazyEnv(
    (name) => over[name] ?? base[name],
    () => [...new Set([...Object.keys(base), ...Object.keys(over)])],
  );
