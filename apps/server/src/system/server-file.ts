import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { identityOf, isAlive } from './process-table';

const Announcement = z.object({ port: z.int(), identity: z.string() });

export const tokenPath = (stateDir: string): string => join(stateDir, 'token');
const announcementPath = (stateDir: string) => join(stateDir, 'server.json');

/** Through a new file, so that a reader never sees half of it and an old file's mode is not kept. */
function writePrivate(path: string, content: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content, { mode: 0o600 });
  renameSync(draft, path);
}

/** Tells other commands where this server is. Returns the function that takes it back. */
export function announceServer(stateDir: string, port: number, token: string): () => void {
  writePrivate(tokenPath(stateDir), token);
  writePrivate(announcementPath(stateDir), JSON.stringify({ port, identity: identityOf(process.pid) }));
  return () => [tokenPath(stateDir), announcementPath(stateDir)].forEach((path) => rmSync(path, { force: true }));
}

export function runningServer(stateDir: string): { port: number; token: string } | undefined {
  try {
    const { port, identity } = Announcement.parse(JSON.parse(readFileSync(announcementPath(stateDir), 'utf8')));
    return isAlive(identity) ? { port, token: readFileSync(tokenPath(stateDir), 'utf8') } : undefined;
  } catch {
    return undefined;
  }
}
