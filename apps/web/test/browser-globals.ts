// What the dashboard's logic takes from a browser. Anything that draws is tested in e2e/, in a real one.
import { beforeEach } from 'vitest';

function createStorage() {
  const values = new Map();
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
}

Object.assign(globalThis, {
  window: { setTimeout },
  location: new URL('http://localhost:7777/'),
  localStorage: createStorage(),
  document: { activeElement: null },
  addEventListener() {},
});
beforeEach(() => void (globalThis.sessionStorage = createStorage()));

// Node has it from version 21.
Map.groupBy ??= (items, keyOf) =>
  items.reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());
