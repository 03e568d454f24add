import { setImmediate } from 'node:timers/promises';

/** Blocks the thread, for code that must not give way to other work while it waits. */
export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

let lastTurn = Promise.resolve();

/** Lets a server answer what has arrived meanwhile. Of several callers only one goes on in each turn of the event loop. */
export const letOthersIn = (): Promise<void> =>
  // One of these would end before Node looks at its sockets again.
  (lastTurn = lastTurn.then(() => setImmediate()).then(() => setImmediate()));
