import { setImmediate } from 'node:timers/promises';

/** Blocks the thread, for code that must not give way to other work while it waits. */
export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Lets a server answer what has arrived meanwhile. One turn would end before Node looks at its sockets again. */
export async function letOthersIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
