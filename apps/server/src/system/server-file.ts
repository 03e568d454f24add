import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFileAtomically } from './atomic-file';
import { processIdentityOf, isProcessAlive } from './process-table';

const Announcement = z.object({ port: z.int(), identity: z.string() });

export const tokenPath = (stateDir: string): string => join(stateDir, 'token');
const announcementPath = (stateDir: string) => join(stateDir, 'server.json');

const writePrivate = (path: string, content: string) => replaceFileAtomically(path, content, 0o600);

/** Writes the server's port and token where other commands find them. Returns a function that removes them. */
export function writeServerPortAndToken(stateDir: string, port: number, token: string): () => void {
  writePrivate(tokenPath(stateDir), token);
  writePrivate(announcementPath(stateDir), JSON.stringify({ port, identity: processIdentityOf(process.pid) }));
  return () => [tokenPath(stateDir), announcementPath(stateDir)].forEach((path) => rmSync(path, { force: true }));
}

export function findRunningServer(stateDir: string): { port: number; token: string } | undefined {
  try {
    const { port, identity } = Announcement.parse(JSON.parse(readFileSync(announcementPath(stateDir), 'utf8')));
    return isProcessAlive(identity) ? { port, token: readFileSync(tokenPath(stateDir), 'utf8') } : undefined;
  } catch {
    return undefined;
  }
}
