import { createSignal } from 'solid-js';

/** The launch of each request that waits for a decision, by the request's id. A locked browser knows this much too. */
export const [waitingLaunches, setWaitingLaunches] = createSignal<ReadonlyMap<string, string | undefined>>(new Map());

export const isWaiting = (launch: string): boolean => [...waitingLaunches().values()].includes(launch);
