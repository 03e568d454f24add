import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { pathInBinderyPackage } from '../apps/server/src/system/package';
import { onPath } from './command';
import { realWorld } from './real';

const PAGES = [
  'README.md',
  ...readdirSync(pathInBinderyPackage('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(pathInBinderyPackage(page), 'utf8');

/** What npm runs is covered by the packaging tests, or is the test suite itself. */
const scriptOf = (page) =>
  [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)]
    .flatMap(([, block]) => block.split('\n'))
    .filter((line) => line && !/^(\w+=\S+ )?npm /.test(line))
    .join('\n');

test.each(PAGES.filter(scriptOf))('the commands in %s work', async (page) => {
  const world = await realWorld();
  cpSync(pathInBinderyPackage('examples/story/catalog.yaml'), `${world.shop}/examples/story/catalog.yaml`);
  // There is no terminal here, and the server has a port of its own.
  const launched = scriptOf(page).includes('launch:ID') && (await world.launch({ profile: 'coder' }));
  const script = scriptOf(page)
    .replaceAll('launch:ID', `launch:${launched.id}`)
    .replaceAll('localhost:7777', `localhost:${world.server.port}`)
    .replace(/^(bindery run coder|claude) +#/m, '$1 -p hi #');
  const running = promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], {
    cwd: world.shop,
    env: { ...world.machine.env, PATH: onPath(world) },
  });
  running.child.stdin.end();
  const { stdout, stderr } = await running;
  expect(stdout + stderr).not.toMatch(/^error:|"type":"about:blank"|Nothing matches/m);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsIn = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const dead = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(pathInBinderyPackage(target)) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});
