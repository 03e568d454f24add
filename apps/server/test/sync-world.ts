import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { snapshot } from './home';
import { createWorld } from './world';

export const RULE = 'projects/shop/.cursor/rules/bindery.mdc';
export const MCP = 'projects/shop/.cursor/mcp.json';
export const CLAW = '.openclaw/workspace/AGENTS.md';

/** Bytes, modes and folders, so that nothing left behind goes unseen. */
export function treeOf(folder) {
  const paths = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => !path.includes('.git/'));
  const modes = Object.fromEntries(paths.map((path) => [path, fs.lstatSync(join(folder, path)).mode]));
  return { modes, files: snapshot(folder, /\.git\//) };
}

export async function syncWorld(options = {}) {
  const world = await createWorld(options);
  const call = (body) => world.call('POST', '/v1/sync', { project: 'shop', ...body });
  const ok = (body) => world.ok('POST', '/v1/sync', { project: 'shop', ...body });
  return {
    ...world,
    attempt: call,
    read: (path) => fs.readFileSync(world.path(path), 'utf8'),
    preview: (...hosts) => ok({ hosts }),
    sync: (...hosts) => ok({ hosts, write: true }),
    restore: () => ok({ restore: true, write: true }),
    async expectRefusal(body, cause) {
      const before = treeOf(world.home);
      const reply = await call({ write: true, ...body });
      expect([reply.status, reply.text]).toEqual([409, expect.stringContaining(cause)]);
      expect(treeOf(world.home)).toEqual(before);
    },
  };
}
