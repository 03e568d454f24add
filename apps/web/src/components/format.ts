import { createSignal } from 'solid-js';
import { health, serverNow } from '../api/connection';

const [ticks, setTicks] = createSignal(0);
setInterval(() => setTicks((count) => count + 1), 1000);

/** Seconds from now until `time`, kept current. */
export function secondsUntil(time: string): number {
  // Reading these makes the caller follow the ticks, and a new connection's clock.
  ticks();
  health();
  return (Date.parse(time) - serverNow()) / 1000;
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  return whole < 172_800
    ? `${Math.floor(whole / 3600)}h ${Math.floor((whole % 3600) / 60)}m`
    : `${Math.floor(whole / 86_400)}d`;
}

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'full' });
const CLOCK = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
export const dayOf = (time: string): string => DAY.format(new Date(time));
export const clockOf = (time: string): string => CLOCK.format(new Date(time));

/** Paths in the project lose its root, and the rest their home. */
export function shortPath(path: string, root?: string): string {
  const home = health()?.home;
  if (root && root !== home && path.startsWith(`${root}/`)) return path.slice(root.length + 1);
  return home && path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

/** A message with the project's root taken out of its paths. */
export const shortened = (text: string, root: string): string =>
  root === health()?.home ? text : text.replaceAll(`${shortPath(root)}/`, '');
