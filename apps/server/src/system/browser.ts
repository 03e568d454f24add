import { spawn } from 'node:child_process';
import type { Machine } from './machine';

/** Best effort: the caller prints the link as well. */
export function openBrowser({ env }: Machine, url: string): void {
  const onLinux = env.WSL_DISTRO_NAME ? 'wslview' : 'xdg-open';
  const opener = env.BROWSER || (process.platform === 'darwin' ? 'open' : onLinux);
  spawn(opener, [url], { env, stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}
