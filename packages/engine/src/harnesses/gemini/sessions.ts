import { join } from 'node:path';
import type { Host } from '../../host';
import { geminiHome } from './home';

/** Sessions lie in a folder for each project, and a file's name ends with the start of the id. */
export function hasSession(host: Host, sessionId: string): boolean {
  const projects = join(geminiHome(host), 'tmp');
  return host
    .list(projects)
    .flatMap((project) => host.list(join(projects, project, 'chats')))
    .some((name) => name.includes(`-${sessionId.slice(0, 8)}.json`));
}
