// Bindery's own SessionStart hook, for sessions that no shim starts.
import type { ConfigFile } from '../files/config';
import type { Host } from '../host';

/** The name of its script, by which it is known among the user's hooks. */
export const SESSION_HOOK_SCRIPT = 'bindery-session-hook';

/** In a launch the hook is silent, unless the run folder has this file for it to send. */
export const TEXT_FOR_HOOK = 'for-hook.md';

export const isSessionHook = (command: unknown): boolean =>
  typeof command === 'string' && command.includes(`/${SESSION_HOOK_SCRIPT}`);

export interface SessionHook {
  /** The user's JSON file that lists hooks. */
  file(host: Host): string;
  /** Reads that file as the harness does, for one that skips some valid JSON. */
  readFile?(host: Host, path: string): ConfigFile;
  /** How much a hook may add, in words. */
  readonly limit: string;
  fits(text: string): boolean;
  /** What the user must do before the harness runs a new hook. */
  readonly trustStep?: string;
  /** Bindery's text as a session holds it, if it holds any. */
  textHeldIn(host: Host, transcript: string): string | undefined;
}
