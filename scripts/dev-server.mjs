// One build of the server for `npm run dev`, and the process that runs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { bundleServer } from './build.mjs';
import { root } from './steps.mjs';

const BUILDS = join(root, 'node_modules/.cache/bindery-dev');
const remove = (folder) => rmSync(folder, { recursive: true, force: true });

/** Each build has its own folder, since the server that still runs loads its code as it needs it. */
export async function buildServer() {
  mkdirSync(BUILDS, { recursive: true });
  const dist = mkdtempSync(`${BUILDS}/`);
  try {
    await bundleServer({ dist });
    return dist;
  } catch (error) {
    remove(dist);
    throw error;
  }
}

/** Resolves once the server listens. Its build is removed when it ends. */
export async function startServer(dist, flags) {
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'serve', '--port', '0', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close').then(() => remove(dist));
  const [, port, code, tokenFile] = await new Promise((resolve, reject) => {
    let greeting = '';
    child.stdout.setEncoding('utf8').on('data', function readGreeting(text) {
      const found = /localhost:(\d+)\/#code=([\w-]+)[^]*Token +(.+)\n/.exec((greeting += text));
      if (!found) return;
      child.stdout.off('data', readGreeting).pipe(process.stdout);
      resolve(found);
    });
    void ended.then(() => reject(new Error('The server ended before it listened.')));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    code,
    authorization: `Bearer ${readFileSync(tokenFile.replace(/^~/, homedir()), 'utf8')}`,
    stop() {
      child.kill();
      return ended;
    },
  };
}
